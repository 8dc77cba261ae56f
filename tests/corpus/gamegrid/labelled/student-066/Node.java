public class Node
{
    // instance variables
    public int xPosition;
    public int yPosition;
    public Node nextNode;

    public Node(Node next, int x, int y)
    {
        nextNode = next;
        xPosition = x;
        yPosition = y;
    }
}
