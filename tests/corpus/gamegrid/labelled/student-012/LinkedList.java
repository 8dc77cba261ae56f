public class LinkedList {
	Node headNode;

	public void addHeadNode(int x, int y) {
		Node oTemp = new Node(x, y);
		oTemp.nextNode = this.headNode;
		this.headNode = oTemp;
		System.out.println("DEBUG push " + x + " " + y);
	}

	public Node removeHeadNode() {
		Node oTemp = this.headNode;
		this.headNode = oTemp.nextNode;
		System.out.println("DEBUG pop " + oTemp.xPosition + " " + oTemp.yPosition);
		return oTemp;
	}

	// just for checking
	public static void main(String[] args) {
		LinkedList t = new LinkedList();
		t.addHeadNode(1, 2);
		t.addHeadNode(3, 4);
		t.removeHeadNode();
	}
}
