public class LinkedList {
	private Node headNode;

	public boolean estaVacia() { return headNode == null; }

	public void addHeadNode(int x, int y) {
		Node nuevo = new Node(x, y);
		nuevo.setNext(headNode);
		headNode = nuevo;
	}

	public Node removeHeadNode() {
		Node aux = headNode;
		headNode = aux.getNext();
		return aux;
	}
}
