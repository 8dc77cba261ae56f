package problema3;

public class LinkedList {
    private Node headNode;
    public void addHeadNode(int x, int y) { headNode = new Node(x, y, headNode); }
    public Node removeHeadNode() {
        if (headNode == null) { return null; }
        Node aux = headNode;
        headNode = aux.getSig();
        return aux;
    }
}
