public class Node {
    int row;
    int col;
    Node next;

    Node(int row, int col, Node next) {
        this.row = row;
        this.col = col;
        this.next = next;
    }
}
