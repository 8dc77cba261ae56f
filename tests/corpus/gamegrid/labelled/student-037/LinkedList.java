public class LinkedList {
    Node headNode;
    public void addHeadNode(int x, int y){
        Node n = new Node();
        n.nextNode = headNode;
        headNode = n;
        headNode.xPosition = x;
        headNode.yPosition = y;
    }
    public Node removeHeadNode(){
        if(headNode == null){
            return null;
        }
        Node n = headNode;
        headNode = n.nextNode;
        return n;
    }
}
