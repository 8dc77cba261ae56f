public class LinkedList {
	public Node headNode = null;

	// newest goes in front
	public void addHeadNode(int x, int y) {
		Node newNode = new Node();
		newNode.xPosition = x;
		newNode.yPosition = y;
		newNode.nextNode = headNode;
		headNode = newNode;
	}

	public Node removeHeadNode() {
		Node first = headNode;
		headNode = first.nextNode;
		return first;
	}
}
