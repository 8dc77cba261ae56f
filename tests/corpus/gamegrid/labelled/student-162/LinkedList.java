public class LinkedList {
    private Node headNode = null;
    private int length;

    // newest goes in front
    public void addHeadNode(int x, int y) {
        Node added = new Node(x, y);
        added.nextNode = headNode;
        headNode = added;
        length++;
    }

    public Node removeHeadNode() {
        Node removed = headNode;
        headNode = removed.nextNode;
        length--;
        return removed;
    }

    public int size() {
        return length;
    }
}
