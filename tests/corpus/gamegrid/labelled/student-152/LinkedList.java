public class LinkedList {
	Node headNode;

	public void addHeadNode(int x, int y) {
		Node added = new Node();
		added.xPosition = x;
		added.yPosition = y;
		added.nextNode = headNode;
		headNode = added;
	}

	public Node removeHeadNode() {
		Node removed = headNode;
		headNode = removed.nextNode;
		return removed;
	}
}
