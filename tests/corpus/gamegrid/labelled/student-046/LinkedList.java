public class LinkedList {
    Node headNode;
    public void addHeadNode(int x, int y) {
    Node node = new Node(x, y);
    node.nextNode = headNode;
    headNode = node;
    }
    public Node removeHeadNode() {
        Node node = headNode;
            headNode = node.nextNode;
        return node;
    }
}
