public class LinkedList {
	Node headNode;
	public void addHeadNode(int x, int y) {
		Node oNode = new Node();
		oNode.xPosition = x;
		oNode.yPosition = y;
		oNode.nextNode = headNode;
		headNode = oNode;
	}
	public Node removeHeadNode() {
		Node oNode = headNode;
		headNode = headNode.nextNode;
		return oNode;
	}
}
