public class LinkedList {
    Node headNode;
    int size;
    public void addHeadNode(int x, int y) { headNode = new Node(headNode, x, y); size++; }
    public Node removeHeadNode() {
        Node out = headNode;
        headNode = out.nextNode;
        size--;
        return out;
    }
}
