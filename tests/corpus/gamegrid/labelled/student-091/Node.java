public class Node {
    final int xPosition, yPosition;
    Node nextNode;
    Node(Node next, int x, int y) { nextNode = next; xPosition = x; yPosition = y; }
}
