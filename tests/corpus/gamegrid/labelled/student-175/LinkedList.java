public class LinkedList {
    Node headNode = null;

    // newest goes in front
    public void addHeadNode(int x, int y) {
        headNode = new Node(x, y, headNode);
    }

    public Node removeHeadNode() {
        Node first = headNode;
        headNode = headNode.nextNode;
        return first;
    }
}
