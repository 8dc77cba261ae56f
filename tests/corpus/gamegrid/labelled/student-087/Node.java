public class Node {
   int xPosition;  // across
   int yPosition;  // up and down
   Node nextNode;
   Node(int x, int y) { xPosition = x; yPosition = y; }
}
