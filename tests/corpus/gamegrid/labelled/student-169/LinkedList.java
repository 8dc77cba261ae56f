public class LinkedList {
    public Node headNode;

    // newest goes in front
    public void addHeadNode(int x, int y) {
        Node temp = new Node(x, y);
        temp.nextNode = headNode;
    }

    // take off the front one
    public Node removeHeadNode() {
        if (headNode == null) {
            return null;
        }
        Node toReturn = headNode;
        headNode = headNode.nextNode;
        return toReturn;
    }
}
