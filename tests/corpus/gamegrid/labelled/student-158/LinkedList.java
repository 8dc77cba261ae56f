public class LinkedList {
    Node headNode = null;

    public void addHeadNode(int x, int y) {
        Node newNode = new Node(x, y);
        newNode.nextNode = headNode;
        headNode = newNode;
    }

    // take off the front one
    public Node removeHeadNode() {
        Node old = headNode;
        headNode = old.nextNode;
        return old;
    }
}
