public class LinkedList {
    private Node headNode = null;
    private int length;

    public void addHeadNode(int x, int y) {
        Node n = new Node(x, y);
        n.setNext(headNode);
        headNode = n;
        length++;
    }

    public Node removeHeadNode() {
        Node current = headNode;
        headNode = headNode.getNext();
        length--;
        return current;
    }

    public int size() {
        return length;
    }
}
