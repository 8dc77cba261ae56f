public class LinkedList
{
   Node headNode;

   public void addHeadNode( int x, int y )
   {
      headNode = new Node( x, y, headNode );
   }

   public Node removeHeadNode()
   {
      Node removedItem = headNode;
      headNode = headNode.nextNode;
      return removedItem;
   }
} // end class
