public class Node
{
   int xPosition;   // row
   int yPosition;   // column
   Node nextNode;   // link
}
