public class LinkedList {
    Node headNode;

    public void addHeadNode(int x, int y) {
        Node fresh = new Node(x, y);
        fresh.nextNode = headNode;
        headNode = fresh;
    }

    // take off the front one
    public Node removeHeadNode() {
        Node old = headNode;
        headNode = old.nextNode;
        return old;
    }
}
