public class LinkedList
{
    // instance variables
    public Node headNode;

    public void addHeadNode(int x, int y)
    {
        Node made = new Node(headNode, x, y);
        headNode = made;
    }

    public Node removeHeadNode()
    {
        Node taken = headNode;
        headNode = taken.nextNode;
        return taken;
    }
}
