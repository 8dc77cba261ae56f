public class LinkedList
{
	Node headNode;

	void addHeadNode(int x, int y)
	{
		Node first = new Node(x, y);
		first.nextNode = headNode;
		headNode = first;
	}

	Node removeHeadNode()
	{
		Node first = headNode;
		headNode = first.nextNode;
		return first;
	}
}
