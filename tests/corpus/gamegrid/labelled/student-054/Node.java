/** One footprint. */
public class Node {
    protected int xPosition;
    protected int yPosition;
    protected Node nextNode;

    Node(int xPosition, int yPosition) {
        this.xPosition = xPosition;
        this.yPosition = yPosition;
        this.nextNode = null;
    }
}
