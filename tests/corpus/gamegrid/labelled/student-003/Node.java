public class Node {
    private int xPosition;
    private int yPosition;
    private Node nextNode;

    public Node(int x, int y, Node siguiente) {
        this.xPosition = x;
        this.yPosition = y;
        this.nextNode = siguiente;
    }

    public int getxPosition() { return xPosition; }
    public int getyPosition() { return yPosition; }
    public Node getNextNode() { return nextNode; }
}
