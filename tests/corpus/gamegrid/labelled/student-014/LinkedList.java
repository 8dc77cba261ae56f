public class LinkedList {

	protected Node headNode;

	public void addHeadNode(int x, int y) {
		Node neu = new Node(headNode, x, y);
		headNode = neu;
	}

	public Node removeHeadNode() {
		if (headNode == null) {
			throw new IllegalStateException("Liste ist leer");
		}
		Node alt = headNode;
		headNode = alt.nextNode;
		return alt;
	}
}
