public class LinkedList {
    Node headNode;
    public void addHeadNode(int x, int y) {
        Node node = new Node();
        //headNode = x, y;
    }
    public Node removeHeadNode() {
        // TODO Auto-generated method stub
        return null;
    }
}
