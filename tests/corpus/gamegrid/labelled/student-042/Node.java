class Node {
    int xPosition, yPosition; Node nextNode;
    Node(int x, int y) { xPosition = x; yPosition = y; }
    public String toString() { return xPosition + "," + yPosition; }
}
