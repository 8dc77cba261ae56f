public class LinkedList {
    Node headNode;

    public void addHeadNode(int x, int y) {
        Node node = new Node();
        node.xPosition = x;
        node.yPosition = y;
        node.nextNode = headNode;
        headNode = node;
    }

    public Node removeHeadNode() {
        Node old = headNode;
        headNode = headNode.nextNode;
        return old;
    }
}
