public class Node {
    Node nextNode;
    int xPosition;
    int yPosition;
}
