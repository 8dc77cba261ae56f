public class LinkedList
{
	public Node headNode = null;

	public void addHeadNode(int x, int y)
	{
		Node oNew = new Node(x, y);
		oNew.nextNode = headNode;
		headNode = oNew;
	}

	public Node removeHeadNode()
	{
		Node oOld = headNode;
		if (oOld != null)
		{
			headNode = oOld.nextNode;
		}
		return oOld;
	}
}
