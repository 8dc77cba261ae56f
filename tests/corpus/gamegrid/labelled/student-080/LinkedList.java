class Node {
	public int xPosition = 0;
	public int yPosition = 0;
	public Node nextNode = null;
}
public class LinkedList {
	public Node headNode = null;
	public void addHeadNode(int x, int y) {
		Node newNode = new Node();
		newNode.xPosition = x; newNode.yPosition = y;
		if (headNode == null) {
			headNode = newNode;
		} else {
			newNode.nextNode = headNode;
			headNode = newNode;
		}
	}
	public Node removeHeadNode() {
		Node ret = headNode;
		headNode = ret.nextNode;
		return ret;
	}
}
