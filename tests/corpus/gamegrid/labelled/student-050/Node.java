public class Node
{
    public int xPosition, yPosition;
    public Node nextNode;

    public Node(int x, int y)
    {
        xPosition = x;
        yPosition = y;
    }
}
