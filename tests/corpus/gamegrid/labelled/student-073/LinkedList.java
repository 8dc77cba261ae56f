public class LinkedList {
    Node headNode;

    public void addHeadNode(int x, int y) {
        // TODO
    }

    public Node removeHeadNode() {
        return null;
    }
}
