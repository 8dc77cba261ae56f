public class LinkedList {
    Node headNode = null;
    void addHeadNode(int x,int y) { headNode = new Node(x,y,headNode); }
    Node removeHeadNode() {
        Node t = headNode;
        if(t!=null) headNode = t.nextNode;
        return t;
    }
}
