public class Node {
    int x;
    int y;
    Node next;
}
