public class LinkedList {
	public Node headNode;

	public void addHeadNode(int x, int y) {
		Node newNode = new Node(x, y);
		newNode.nextNode = headNode;
		headNode = newNode;
	}

	public Node removeHeadNode() {
		Node removed = headNode;
		headNode = headNode.nextNode;
		return removed;
	}
}
