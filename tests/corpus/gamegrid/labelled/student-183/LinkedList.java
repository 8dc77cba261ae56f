public class LinkedList
{
	Node headNode = null;

	public void addHeadNode(int x, int y)
	{
		Node fresh = new Node();
		fresh.xPosition = x;
		fresh.yPosition = y;
		fresh.nextNode = headNode;
		headNode = fresh;
	}

	public Node removeHeadNode()
	{
		Node current = headNode;
		headNode = headNode.nextNode;
		return current;
	}
}
