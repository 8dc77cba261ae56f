public class Node
{
   int xPosition;
   int yPosition;
   Node nextNode;

   Node( int x, int y, Node node )
   {
      xPosition = x;
      yPosition = y;
      nextNode = node;
   }
} // end class
