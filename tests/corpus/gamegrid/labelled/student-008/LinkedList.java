public class LinkedList
{
	Node headNode;

	public void addHeadNode( int x, int y )
	{
		Node before = headNode;
		headNode = new Node();
		headNode.xPosition = x;
		headNode.yPosition = y;
		headNode.nextNode = before;
	} // end addHeadNode

	public Node removeHeadNode()
	{
		Node top = headNode;
		headNode = top.nextNode;
		return top;
	} // end removeHeadNode
} // end class
