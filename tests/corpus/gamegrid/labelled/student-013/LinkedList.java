public class LinkedList {
    private Node top;

    public void push(int row, int col) {
        top = new Node(row, col, top);
    }

    public Node pop() {
        Node out = top;
        top = top.next;
        return out;
    }

    public boolean hasMore() {
        return top != null;
    }
}
