public class LinkedList
{
    public Node headNode;

    public void addHeadNode(int p_iX, int p_iY)
    {
        Node oN = new Node();
        oN.xPosition = p_iX;
        oN.yPosition = p_iY;
        oN.nextNode = headNode;
        headNode = oN;
    }

    public Node removeHeadNode()
    {
        Node oRet = headNode;
        headNode = oRet.nextNode;
        return oRet;
    }
}
