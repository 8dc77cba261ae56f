public class LinkedList
{
    public Node headNode;

    // newest goes in front
    public void push(int x, int y)
    {
        Node added = new Node(x, y);
        added.nextNode = headNode;
        headNode = added;
    }

    public Node pop()
    {
        Node toReturn = headNode;
        headNode = toReturn.nextNode;
        return toReturn;
    }
}
