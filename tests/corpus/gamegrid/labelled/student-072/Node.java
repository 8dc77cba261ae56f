public class Node {
    int xPosition; // row
    int yPosition; // column
    Node nextNode; // the one before really
}
