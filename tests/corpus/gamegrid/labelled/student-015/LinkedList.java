public class LinkedList
{
   Node headNode;

   public void addHeadNode(int x, int y)
   {
      Node link = new Node();
      link.nextNode = headNode;
      link.yPosition = y;
      link.xPosition = x;
      headNode = link;
   }

   public Node removeHeadNode()
   {
      Node answer;
      answer = headNode;
      headNode = headNode.nextNode;
      return answer;
   }
}
