public class LinkedList
{
    private Node headNode;

    public void addHeadNode(int x, int y)
    {
        Node n = new Node(x, y);
        n.setNext(headNode);
        headNode = n;
    }

    public Node removeHeadNode()
    {
        Node tmp = headNode;
        headNode = tmp.getNext();
        return tmp;
    }

    public boolean isEmpty()
    {
        return headNode == null;
    }
}
