public class LinkedList {
    Node headNode = null;

    // newest goes in front
    public void addHeadNode(int x, int y) {
        headNode = new Node(x, y, headNode);
    }

    public Node removeHeadNode() {
        Node tmp = headNode;
        headNode = tmp.nextNode;
        return tmp;
    }

    public boolean isEmpty() {
        return headNode == null;
    }
}
