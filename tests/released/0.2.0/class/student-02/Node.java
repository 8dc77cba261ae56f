public class Node {
    public int xPosition;
    public int yPosition;
    public Node nextNode;

    public Node(int x, int y) {
        xPosition = x;
        yPosition = y;
    }
}
