public class Node {
    int xPosition;
    int yPosition;
    Node nextNode;
    public void Node(int x, int y) {
        xPosition = x;
        yPosition = y;
    }
}
