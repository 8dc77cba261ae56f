public class LinkedList
{
	public Node headNode = null;

	public void addHeadNode(int x, int y)
	{
		Node newNode = new Node(x, y);
		newNode.setNext(headNode);
		headNode = newNode;
	}

	// take off the front one
	public Node removeHeadNode()
	{
		Node removed = headNode;
		headNode = removed.getNext();
		return removed;
	}
}
