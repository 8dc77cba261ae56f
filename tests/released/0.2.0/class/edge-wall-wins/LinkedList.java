public class LinkedList {
    private Node headNode = null;

    public void addHeadNode(int x, int y) {
        Node fresh = new Node(x, y);
        fresh.nextNode = headNode;
        headNode = fresh;
    }

    public Node removeHeadNode() {
        if (headNode == null) {
            return null;
        }
        Node first = headNode;
        headNode = first.nextNode;
        return first;
    }
}
