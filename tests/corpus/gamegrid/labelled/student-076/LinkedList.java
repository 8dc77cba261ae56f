public class LinkedList {
    Node head;

    public void push(int x, int y) {
        Node item = new Node();
        item.x = x;
        item.y = y;
        item.next = head;
        head = item;
    }

    public Node pop() {
        Node item = head;
        head = head.next;
        return item;
    }
}
