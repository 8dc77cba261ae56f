public class LinkedList {
	Node headNode;

	public void addHeadNode(int x, int y) {
		Node neu = new Node();
		neu.xPosition = x; neu.yPosition = y;
		neu.nextNode = headNode;
		headNode = neu;
	}

	public Node removeHeadNode() {
		Node alt = headNode;
		headNode = alt == null ? null : alt.nextNode;
		return alt;
	}
}
