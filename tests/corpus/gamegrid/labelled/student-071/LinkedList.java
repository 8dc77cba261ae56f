public class LinkedList {
	public Node headNode;

	public void addHeadNode(int x, int y) {
		Node tete = new Node(x, y, headNode);
		headNode = tete;
	}

	public Node removeHeadNode() {
		Node tete = headNode;
		if (tete != null)
			headNode = tete.nextNode;
		return tete;
	}
}
