package problema3;

public class Node {
    private int xPosition;
    private int yPosition;
    private Node nextNode;
    public Node(int x, int y, Node sig) { xPosition = x; yPosition = y; nextNode = sig; }
    public int getX() { return xPosition; }
    public int getY() { return yPosition; }
    public Node getSig() { return nextNode; }
}
