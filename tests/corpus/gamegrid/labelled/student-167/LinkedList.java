public class LinkedList {
    private Node headNode;

    // newest goes in front
    public void addHeadNode(int x, int y) {
        Node newNode = new Node(x, y);
        newNode.setNext(headNode);
        headNode = newNode;
    }

    public Node removeHeadNode() {
        Node removed = headNode;
        headNode = headNode.getNext();
        return removed;
    }

    public boolean isEmpty() {
        return headNode == null;
    }
}
