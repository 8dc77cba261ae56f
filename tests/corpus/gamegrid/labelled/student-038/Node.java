public class Node {
    int xPosition, yPosition;
    Node nextNode;
    Node(int x_pos, int y_pos) { xPosition = x_pos; yPosition = y_pos; }
}
