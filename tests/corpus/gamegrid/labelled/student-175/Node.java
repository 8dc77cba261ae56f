public class Node {
    public int xPosition;
    public int yPosition;
    public Node nextNode;

    Node(int xPosition, int yPosition, Node nextNode) {
        this.xPosition = xPosition;
        this.yPosition = yPosition;
        this.nextNode = nextNode;
    }
}
