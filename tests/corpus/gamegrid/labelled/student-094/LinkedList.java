public class LinkedList {
	protected Node headNode;
	public void addHeadNode(int x, int y) {
		Node suivant = headNode;
		headNode = new Node();
		headNode.xPosition = x;
		headNode.yPosition = y;
		headNode.nextNode = suivant;
	}
	public Node removeHeadNode() {
		Node premier = headNode;
		if (premier != null) headNode = premier.nextNode;
		return premier;
	}
}
