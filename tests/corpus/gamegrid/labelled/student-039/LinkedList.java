public class LinkedList
{
    public static class Node
    {
        int xPosition;
        int yPosition;
        Node nextNode;
    }

    private Node headNode;

    public boolean hasNodes() { return headNode != null; }

    public void addHeadNode(int x, int y)
    {
        Node front = new Node();
        front.xPosition = x;
        front.yPosition = y;
        front.nextNode = headNode;
        headNode = front;
    }

    public Node removeHeadNode()
    {
        Node front = headNode;
        headNode = front.nextNode;
        return front;
    }
}
