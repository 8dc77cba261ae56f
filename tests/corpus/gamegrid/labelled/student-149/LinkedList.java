public class LinkedList {
    private Node headNode;

    public boolean isEmpty() {
        return headNode == null;
    }

    public void addHeadNode(int x, int y) {
        Node front = new Node(x, y);
        front.setNext(this.headNode);
        this.headNode = front;
    }

    public Node removeHeadNode() {
        if (isEmpty()) {
            return null;
        }
        Node front = this.headNode;
        this.headNode = front.getNext();
        front.setNext(null);
        return front;
    }
}
