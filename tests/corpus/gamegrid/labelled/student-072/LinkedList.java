public class LinkedList {
    Node headNode = null;

    public void addHeadNode(int x, int y) {
        Node objNode = new Node();
        objNode.nextNode = headNode;
        headNode = objNode;
        headNode.xPosition = x;
        headNode.yPosition = y;
    }

    public Node removeHeadNode() {
        // make a copy to give back so it doesnt get deleted
        Node objCopy = new Node();
        objCopy.xPosition = headNode.xPosition;
        objCopy.yPosition = headNode.yPosition;
        headNode = headNode.nextNode;
        return objCopy;
    }
}
