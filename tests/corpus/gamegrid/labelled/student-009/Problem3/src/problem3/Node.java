package problem3;

class Node {
    private int xPosition;
    private int yPosition;
    private Node nextNode;

    int getX() { return xPosition; }
    int getY() { return yPosition; }
    Node getNext() { return nextNode; }
    void setX(int x) { xPosition = x; }
    void setY(int y) { yPosition = y; }
    void setNext(Node n) { nextNode = n; }
}
