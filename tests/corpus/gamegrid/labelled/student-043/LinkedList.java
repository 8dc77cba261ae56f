public class LinkedList {
	Node headNode;
	public void addHeadNode(int X, int Y) {
		Node Temp = new Node();
		Temp.xPosition = X;
		Temp.yPosition = Y;
		Temp.nextNode = headNode;
		headNode = Temp;
	}
	public Node removeHeadNode() {
		Node Temp = headNode;
		headNode = Temp.nextNode;
		return Temp;
	}
}
