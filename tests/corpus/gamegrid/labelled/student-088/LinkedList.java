public class LinkedList {
	Node headNode;
	public void addHeadNode(int x, int y) {
		Node z = new Node();
		z.yPosition = y;
		z.xPosition = x;
		if (headNode != null) z.nextNode = headNode;
		headNode = z;
	}
	public Node removeHeadNode() {
		Node z = headNode;
		if (z.nextNode == null) headNode = null;
		else headNode = z.nextNode;
		return z;
	}
}
