public class LinkedList {
    private Node headNode;

    public void addHeadNode(int x, int y) {
        headNode = new Node(x, y, headNode);
    }
    public Node removeHeadNode() {
        if (vacia()) return null;
        Node aux = headNode;
        headNode = aux.getSiguiente();
        return aux;
    }
    public boolean vacia() { return headNode == null; }
}
