public class Node {
    private int xPosition;
    private int yPosition;
    private Node nextNode;

    public Node(int x, int y, Node siguiente) {
        this.xPosition = x;
        this.yPosition = y;
        this.nextNode = siguiente;
    }
    public int getX() { return xPosition; }
    public int getY() { return yPosition; }
    public Node getSiguiente() { return nextNode; }
}
