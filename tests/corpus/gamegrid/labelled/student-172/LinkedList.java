public class LinkedList {
  Node headNode;

  public void addHeadNode(int x, int y) {
    Node oNode = new Node(x, y);
    oNode.nextNode = headNode;
    headNode = oNode;
  }

  public Node removeHeadNode() {
    Node removed = headNode;
    headNode = headNode.nextNode;
    return removed;
  }

  public boolean isEmpty() {
    return headNode == null;
  }
}
