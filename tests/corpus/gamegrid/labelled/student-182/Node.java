public class Node {
    public int xPosition;
    public int yPosition;
    public Node nextNode;

    public Node(int row, int col) {
        xPosition = row;
        yPosition = col;
        nextNode = null;
    }
}
