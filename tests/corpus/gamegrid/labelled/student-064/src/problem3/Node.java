package problem3;

class Node {
    int xPosition = -1;
    int yPosition = -1;
    Node nextNode;
}
