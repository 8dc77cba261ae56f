/**
 * Holds a position.
 * @version 2
 */
public class Node {
    int xPosition;
    int yPosition;
    Node nextNode;
}
