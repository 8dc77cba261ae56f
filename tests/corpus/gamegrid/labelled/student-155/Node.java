public class Node {
    int xPosition;
    int yPosition;
    Node nextNode;

    public Node(int xPos, int yPos) {
        xPosition = xPos;
        yPosition = yPos;
        nextNode = null;
    }
}
