public class LinkedList {
    private Node headNode;

    public void addHeadNode(int x, int y) {
        headNode = new Node(x, y, headNode);
    }

    public Node removeHeadNode() {
        Node top = headNode;
        headNode = top.getNext();
        return top;
    }

    public boolean isEmpty() {
        return headNode == null;
    }
}
