public class LinkedList {
    private Node headNode;
    private int length;

    public void addHeadNode(int x, int y) {
        headNode = new Node(x, y, headNode);
        length++;
    }

    public Node removeHeadNode() {
        Node popped = headNode;
        headNode = popped.nextNode;
        length--;
        return popped;
    }

    public int length() {
        return length;
    }
}
