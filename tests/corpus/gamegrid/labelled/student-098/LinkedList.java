public class LinkedList {
	Node headNode;
	// from the lecture example
	public void addHeadNode(int x, int y) {
		Node oAdd = new Node(x, y);
		if (headNode == null) { headNode = oAdd; return; }
		Node oCurrent = headNode;
		while (oCurrent.nextNode != null) oCurrent = oCurrent.nextNode;
		oCurrent.nextNode = oAdd;
	}
	public Node removeHeadNode() {
		Node oCurrent = headNode;
		headNode = oCurrent.nextNode;
		return oCurrent;
	}
}
