class Node {
  int xPosition;
  int yPosition;
  Node nextNode;
}

public class LinkedList {
  Node headNode;

  public void addHeadNode(int x, int y) {
    Node fresh = new Node();
    fresh.xPosition = x;
    fresh.yPosition = y;
    fresh.nextNode = headNode;
    headNode = fresh;
  }

  public Node removeHeadNode() {
    if (headNode != null) {
      Node keep = headNode;
      headNode = headNode.nextNode;
      return keep;
    }
    // red line here?? ask in lab
  }
}
