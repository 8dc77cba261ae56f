public class LinkedList {
  Node headNode;

  public void addHeadNode(int x, int y) {
    Node made = new Node();
    made.xPosition = x;
    made.yPosition = y;
    made.nextNode = headNode;
    headNode = made;
  }

  public Node removeHeadNode() {
    if (headNode != null) {
      headNode = headNode.nextNode;
    }
    return headNode;
  }
}
