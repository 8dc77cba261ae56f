/** A single square the player stood on. */
public class Node {
    public int xPosition;
    public int yPosition;
    public Node nextNode;
}
