public class LinkedList {
	Node headNode = null;

	public void addHeadNode(int x, int y) {
		Node oNode = new Node(x, y);
		oNode.nextNode = headNode;
		headNode = oNode;
	}

	public Node removeHeadNode() {
		Node first = headNode;
		headNode = first.nextNode;
		return first;
	}
}
