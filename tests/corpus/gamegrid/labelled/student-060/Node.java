public class Node {
    int xPosition;
    int yPosition;
    Node nextNode;
    Node(int a, int b) { xPosition = a; yPosition = b; }
}
