public class Node {
    final int xPosition;
    final int yPosition;
    Node nextNode;

    Node(int x0, int y0) {
        xPosition = x0;
        yPosition = y0;
    }
}
