public class Node {
    private final int xPosition;
    private final int yPosition;
    private Node nextNode;

    public Node(int xPosition, int yPosition, Node nextNode) {
        this.xPosition = xPosition;
        this.yPosition = yPosition;
        this.nextNode = nextNode;
    }

    public int getX() { return xPosition; }
    public int getY() { return yPosition; }
    public Node getNext() { return nextNode; }
}
