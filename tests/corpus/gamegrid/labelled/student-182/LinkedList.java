public class LinkedList {
    public Node headNode = null;

    // newest goes in front
    public void addHeadNode(int x, int y) {
        Node newNode = new Node(x, y);
        if (headNode == null) {
            headNode = newNode;
            return;
        }
        Node last = headNode;
        while (last.nextNode != null) {
            last = last.nextNode;
        }
        last.nextNode = newNode;
    }

    // take off the front one
    public Node removeHeadNode() {
        if (headNode == null) {
            return null;
        }
        Node current = headNode;
        headNode = current.nextNode;
        return current;
    }
}
