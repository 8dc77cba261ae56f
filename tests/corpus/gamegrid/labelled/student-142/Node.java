/** One square that the player stood on. */
public class Node {
    private int xPosition;
    private int yPosition;
    private Node nextNode;

    public Node(int xPosition, int yPosition) {
        this.xPosition = xPosition;
        this.yPosition = yPosition;
    }

    public int getX() { return xPosition; }
    public int getY() { return yPosition; }
    public Node getNext() { return nextNode; }
    public void setNext(Node n) { nextNode = n; }
}
