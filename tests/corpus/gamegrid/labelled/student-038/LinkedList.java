public class LinkedList {
    Node headNode;

    // like append()
    public void addHeadNode(int x, int y) {
        Node new_node = new Node(x, y);
        if (headNode == null) { headNode = new_node; return; }
        Node last = headNode;
        while (last.nextNode != null) last = last.nextNode;
        last.nextNode = new_node;
    }

    public Node removeHeadNode() {
        Node first = headNode;
        headNode = first.nextNode;
        return first;
    }
}
