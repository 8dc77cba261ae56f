public class LinkedList {
	Node headNode;

	public void addHeadNode(int x, int y) {
		Node added = new Node(x, y);
		added.nextNode = headNode;
		headNode = added;
	}

	public Node removeHeadNode() {
		Node old = headNode;
		headNode = old.nextNode;
		return old;
	}

	public boolean isEmpty() {
		return headNode == null;
	}
}
