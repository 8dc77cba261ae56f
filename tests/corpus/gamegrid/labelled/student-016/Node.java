public class Node {
    int xPosition;
    int yPosition;
    Node nextNode;

    Node(int x, int y) {
        this.xPosition = x;
        this.yPosition = y;
    }
}
