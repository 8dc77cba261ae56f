public class LinkedList {
    Node headNode = null;

    public void addHeadNode(int x, int y) {
        Node temp = new Node();
        temp.xPosition = x;
        temp.yPosition = y;
        temp.nextNode = headNode;
        headNode = temp;
    }

    // take off the front one
    public Node removeHeadNode() {
        Node old = headNode;
        headNode = headNode.nextNode;
        return old;
    }
}
