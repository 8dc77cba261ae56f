public class Node {
    public int xPosition, yPosition;
    public Node nextNode;
    public String toString() { return "(" + xPosition + ", " + yPosition + ")"; }
}
