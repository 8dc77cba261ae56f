public class LinkedList {
    private Node headNode;

    public void addHeadNode(int x, int y) {
        Node p = new Node(x, y);
        p.nextNode = headNode;
        headNode = p;
    }

    public Node removeHeadNode() {
        if (headNode == null) {
            throw new IllegalStateException("empty set");
        }
        Node p = headNode;
        headNode = p.nextNode;
        return p;
    }
}
