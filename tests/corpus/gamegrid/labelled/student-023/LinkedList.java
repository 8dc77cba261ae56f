public class LinkedList
{
	Node headNode;

	public void addHeadNode(int x, int y)
	{
		Node oNew = new Node();
		oNew.xPosition = x;
		oNew.yPosition = y;
		oNew.nextNode = headNode;
		headNode = oNew;
	}

	public Node removeHeadNode()
	{
		Node oOld = headNode;
		headNode = headNode.nextNode;
		return oOld;
	}
}
