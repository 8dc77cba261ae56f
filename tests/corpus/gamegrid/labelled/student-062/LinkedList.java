public class LinkedList {
	public Node headNode;

	public void addHeadNode(int x, int y) {
		Node theNode = new Node();
		theNode.xPosition = x;
		theNode.yPosition = y;
		theNode.nextNode = headNode;
		headNode = theNode;
	}

	public Node removeHeadNode() {
		Node theNode = headNode;
		headNode = theNode.nextNode;
		return theNode;
	}
}
