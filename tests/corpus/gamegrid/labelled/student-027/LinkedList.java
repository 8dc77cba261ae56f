public class LinkedList {
    public Node headNode;

    public void addHeadNode(int iX, int iY) {
        Node oTemp = new Node();
        oTemp.nextNode = headNode;
        oTemp.xPosition = iX;
        oTemp.yPosition = iY;
        headNode = oTemp;
    }

    public Node removeHeadNode() {
        // Move head then return it.
        headNode = headNode.nextNode;
        return headNode;
    }
}
