public class LinkedList {
	Node headNode;
	public void addHeadNode(int x, int y) {
		Node oNewHead = new Node();
		oNewHead.xPosition = x;
		oNewHead.yPosition = y;
		oNewHead.nextNode = headNode;
		oNewHead = headNode;
	}
	public Node removeHeadNode() {
		Node oReturn = headNode;
		headNode = headNode.nextNode;
		return oReturn;
	}
}
