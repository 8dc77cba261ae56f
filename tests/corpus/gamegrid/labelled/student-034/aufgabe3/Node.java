package aufgabe3;

public class Node {
    int xPosition, yPosition;
    Node nextNode; // Nachfolger
}
