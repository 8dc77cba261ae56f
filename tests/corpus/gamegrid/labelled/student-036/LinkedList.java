public class LinkedList {
  public Node headNode;

  public void addHeadNode(int x, int y) {
    Node newest = new Node(x, y);
    newest.nextNode = headNode;
    headNode = newest;
  }

  public Node removeHeadNode() {
    Node byeBye = headNode;
    headNode = byeBye.nextNode;
    return byeBye;
  }
}
