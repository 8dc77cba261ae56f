public class LinkedList {
    Node headNode;

    public void addHeadNode(int x, int y) {
        Node n = new Node();
        n.xPosition = x;
        n.yPosition = y;
        n.nextNode = headNode;
        headNode = n;
    }

    public Node removeHeadNode() {
        Node temp = headNode;
        headNode = headNode.nextNode;
        return temp;
    }
}
