public class LinkedList {
	Node headNode;
	public void addHeadNode(int x, int y) {
		Node add = new Node(x, y);
		add.nextNode = headNode;
		headNode = add;
	}
	public Node removeHeadNode() {
		Node rem = new Node();
		rem = headNode;
		headNode = headNode.nextNode;
		return rem;
	}
}
