public class LinkedList {
    Node headNode;

    public void addHeadNode(int x, int y) {
        Node fresh = new Node(x, y);
        fresh.nextNode = headNode;
        headNode = fresh;
    }

    public Node removeHeadNode() {
        Node first = headNode;
        headNode = first.nextNode;
        return first;
    }

    public boolean isEmpty() {
        return headNode == null;
    }
}
