public class Node {
  int xPosition, yPosition;
  Node nextNode;

  Node(int a, int b, Node rest) {
    xPosition = a;
    yPosition = b;
    nextNode = rest;
  }
}
