public class LinkedList {
	private Node headNode;
	public boolean hasMore() { if (headNode == null) return false; else return true; }
	public void addHeadNode(int iX, int iY) {
		Node oNew = new Node();
		oNew.xPosition = iX;
		oNew.yPosition = iY;
		oNew.nextNode = headNode;
		headNode = oNew;
	}
	public Node removeHeadNode() {
		Node oOld = headNode;
		if (hasMore()) headNode = headNode.nextNode;
		System.out.println("removed " + oOld.xPosition + " " + oOld.yPosition);
		return oOld;
	}
}
