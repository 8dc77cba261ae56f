public class LinkedList {
	public Node headNode = null;

	public void addHeadNode(int x, int y) {
		Node oNode = new Node();
		oNode.xPosition = x;
		oNode.yPosition = y;
		oNode.nextNode = headNode;
		headNode = oNode;
	}

	// take off the front one
	public Node removeHeadNode() {
		Node old = headNode;
		headNode = old.nextNode;
		return old;
	}
}
