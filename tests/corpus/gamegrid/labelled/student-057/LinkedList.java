public class LinkedList {
    Node headNode;
    public void addHeadNode(int x, int y) {
        Node node = new Node(x, y);
        node.nextNode = headNode;
        headNode = node;
    }
    public void removeHeadNode() {
        headNode = headNode.nextNode;
        return headNode;
    }
}
