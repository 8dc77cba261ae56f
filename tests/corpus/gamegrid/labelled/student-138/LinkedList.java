public class LinkedList {
	Node headNode;

	public void addHeadNode(int x, int y) {
		// not sure how to do this part
	}

	public Node removeHeadNode() {
		return null;
	}
}
