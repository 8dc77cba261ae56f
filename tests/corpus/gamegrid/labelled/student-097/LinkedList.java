public class LinkedList {
    private Node headNode;
    public Node getHeadNode() { return headNode; }
    public void addHeadNode(int x, int y) {
        Node made = new Node();
        made.setxPosition(x);
        made.setyPosition(y);
        made.setNextNode(getHeadNode());
        headNode = made;
    }
    public Node removeHeadNode() {
        Node taken = getHeadNode();
        headNode = taken.getNextNode();
        return taken;
    }
}
