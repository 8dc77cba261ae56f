public class Node {
    public int xPosition, yPosition;
    public Node nextNode;

    public Node(int x, int y, Node next) {
        xPosition = x;
        yPosition = y;
        nextNode = next;
    }
}
