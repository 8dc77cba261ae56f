public class Node {
    int xPosition;
    int yPosition;
    Node nextNode;
    public Node(int xPosition, int yPosition) {
        this.xPosition = xPosition;
        this.yPosition = yPosition;
    }
}//end class
