public class LinkedList
{
   public Node headNode;

   public void addHeadNode(int x, int y)
   {
      headNode = new Node(x, y, headNode);
   }

   // take off the front one
   public Node removeHeadNode()
   {
      if (headNode == null)
      {
         return null;
      }
      Node current = headNode;
      headNode = current.nextNode;
      return current;
   }
}
