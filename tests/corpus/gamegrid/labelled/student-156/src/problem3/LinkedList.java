package problem3;

public class LinkedList {
	public Node headNode = null;

	public void addHeadNode(int x, int y) {
		Node temp = new Node();
		temp.xPosition = x;
		temp.yPosition = y;
		temp.nextNode = headNode;
		headNode = temp;
	}

	public Node removeHeadNode() {
		Node toReturn = headNode;
		if (toReturn != null) {
			headNode = toReturn.nextNode;
		}
		return toReturn;
	}
}
