public class LinkedList {
    Node headNode;

    public void addHeadNode(int x, int y) {
        this.headNode = new Node(x, y, this.headNode);
    }

    public Node removeHeadNode() {
        Node ancien = this.headNode;
        this.headNode = ancien.nextNode;
        return ancien;
    }
}
