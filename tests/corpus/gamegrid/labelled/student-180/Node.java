// one move
public class Node {
   int xPosition;
   int yPosition;
   Node nextNode;
}
