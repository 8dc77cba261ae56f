public class LinkedList {
	Node headNode;
	void addHeadNode(int x, int y) { var fresh = new Node(x, y); fresh.nextNode = headNode; headNode = fresh; }
	Node removeHeadNode() { var gone = headNode; headNode = gone.nextNode; return gone; }
}
