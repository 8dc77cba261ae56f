public class Node {
    protected int xPosition;
    protected int yPosition;
    protected Node nextNode;
}
