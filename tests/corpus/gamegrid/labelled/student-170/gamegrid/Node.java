package gamegrid;

// one move
public class Node {
    private int xPosition;
    private int yPosition;
    private Node nextNode;

    public Node(int iX, int iY) {
        this.xPosition = iX;
        this.yPosition = iY;
    }

    public int getX() {
        return xPosition;
    }

    public int getY() {
        return yPosition;
    }

    public Node getNext() {
        return nextNode;
    }

    public void setNext(Node n) {
        nextNode = n;
    }
}
