public class LinkedList {
  public Node headNode = null;

  public void addHeadNode(int x, int y) {
    Node oNode = new Node();
    oNode.xPosition = x;
    oNode.yPosition = y;
    oNode.nextNode = headNode;
    headNode = oNode;
  }

  public Node removeHeadNode() {
    Node first = headNode;
    headNode = first.nextNode;
    return first;
  }
}
