public class Node {
    int xPosition;
    int yPosition;
    Node nextNode;

    public Node(int xPos, int yPos) {
        this.xPosition = xPos;
        this.yPosition = yPos;
    }
}
