public class LinkedList {
	Node headNode;
	void addHeadNode(int x, int y) {
		Node a = new Node();
		a.nextNode = headNode;
		headNode = a;
		headNode.xPosition = x;
		headNode.yPosition = y;
	}
	Node removeHeadNode() {
		Node a = headNode;
		Node b = headNode.nextNode;
		headNode = b;
		return a;
	}
}
class Node { int xPosition; int yPosition; Node nextNode; }
