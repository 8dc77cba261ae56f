public class LinkedList {
	Node headNode;
	public void addHeadNode(int x, int y) {
		Node a = new Node(x, y);
		a.nextNode = headNode;
		headNode = a;
	}
	public Node removeHeadNode() {
		Node a = headNode;
		headNode = a.nextNode;
		return a;
	}
}
