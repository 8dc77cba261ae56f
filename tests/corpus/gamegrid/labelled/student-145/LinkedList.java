public class LinkedList {
  Node headNode;

  // push
  void addHeadNode(int x, int y) {
    headNode = new Node(x, y, headNode);
  }

  // pop
  Node removeHeadNode() {
    if (headNode == null) return null;
    Node top = headNode;
    headNode = top.nextNode;
    return top;
  }
}
