public class LinkedList {
    Node headNode = null;

    public void addHeadNode(int x, int y) {
        Node novo = new Node(x, y);
        novo.nextNode = headNode;
        headNode = novo;
    }

    public Node removeHeadNode() {
        headNode = headNode.nextNode;
        return headNode;
    }
}
