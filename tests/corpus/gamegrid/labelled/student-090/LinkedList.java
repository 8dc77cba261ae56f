public class LinkedList {
	Node headNode = null;
	public void addHeadNode(int x, int y) {
		Node node = new Node();
		node.xPosition = x;
		node.yPosition = y;
		node.nextNode = headNode;
		headNode = node;
	}
	public Node removeHeadNode() {
		//change head to the next one and return it
		headNode = headNode.nextNode;
		return headNode;
	}
}
