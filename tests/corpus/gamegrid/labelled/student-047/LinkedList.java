public class LinkedList {
  Node headNode;
  void addHeadNode(int x, int y) {
    Node before = headNode;
    headNode = new Node();
    headNode.xPosition = x;
    headNode.yPosition = y;
    headNode.nextNode = before;
  }
  Node removeHeadNode() {
    Node before = headNode;
    headNode = before.nextNode;
    return before;
  }
}
