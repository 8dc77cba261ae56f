public class LinkedList {

    Node headNode;

    public void addHeadNode(int x, int y) {

        Node node1 = new Node(x, y);
        node1.nextNode = headNode;
        headNode = node1;
    }

    public Node removeHeadNode() {

        Node node2 = headNode;
        headNode = node2.nextNode;
        return node2;
    }
}
