public class LinkedList {
    private Node headNode;

    public void addHeadNode(int x, int y) {
        var node = new Node(x, y);
        node.nextNode = headNode;
        headNode = node;
    }

    /** Gives null once there is nothing left. */
    public Node removeHeadNode() {
        if (headNode == null) return null;
        var node = headNode;
        headNode = node.nextNode;
        node.nextNode = null;
        return node;
    }
}
