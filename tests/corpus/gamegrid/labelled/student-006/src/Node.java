public class Node {
    final int xPosition;
    final int yPosition;
    Node nextNode;

    Node(int xPosition, int yPosition) {
        this.xPosition = xPosition;
        this.yPosition = yPosition;
    }

    @Override
    public String toString() {
        return "(" + xPosition + ", " + yPosition + ")";
    }
}
