public class LinkedList {
	Node headNode;

	// newest goes in front
	public void addHeadNode(int x, int y) {
		Node n = new Node();
		n.xPosition = x;
		n.yPosition = y;
		n.nextNode = headNode;
		headNode = n;
	}

	public Node removeHeadNode() {
		Node old = headNode;
		if (old != null) {
			headNode = old.nextNode;
		}
		return old;
	}
}
