public class Node {
    int xPosition;
    int yPosition;
    Node nextNode;

    public Node(int x, int y, Node suivant) {
        this.xPosition = x;
        this.yPosition = y;
        this.nextNode = suivant;
    }
}
