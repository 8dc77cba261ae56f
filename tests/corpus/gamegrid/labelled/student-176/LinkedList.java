public class LinkedList {
    private Node headNode = null;

    public void addHeadNode(int x, int y) {
        Node oNode = new Node(x, y);
        oNode.setNext(headNode);
        headNode = oNode;
    }

    public Node removeHeadNode() {
        Node toReturn = headNode;
        headNode = headNode.getNext();
        return toReturn;
    }

    public Node getHeadNode() {
        return headNode;
    }
}
