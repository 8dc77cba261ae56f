/** One square that was stepped on. */
public class Node {
    private int xPosition, yPosition;
    private Node nextNode;
    public int getxPosition() { return xPosition; }
    public void setxPosition(int v) { xPosition = v; }
    public int getyPosition() { return yPosition; }
    public void setyPosition(int v) { yPosition = v; }
    public Node getNextNode() { return nextNode; }
    public void setNextNode(Node v) { nextNode = v; }
}
