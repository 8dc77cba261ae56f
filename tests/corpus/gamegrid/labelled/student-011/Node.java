// one square that was stepped on
public class Node {
    public int xPosition;
    public int yPosition;
    public Node nextNode;

    public Node(int xPosition, int yPosition) {
        this.xPosition = xPosition;
        this.yPosition = yPosition;
        this.nextNode = null;
    }
}
