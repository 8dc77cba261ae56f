public class LinkedList {
    private Node headNode;

    public void addHeadNode(int x, int y) {
        headNode = new Node(x, y, headNode);
    }

    public Node removeHeadNode() {
        Node cabeza = headNode;
        headNode = cabeza.getNextNode();
        return cabeza;
    }

    public boolean estaVacia() {
        return headNode == null;
    }
}
