public class LinkedList {
   Node headNode;
   public void addHeadNode(int x, int y) {
      Node currNode = new Node(x, y);
      currNode.nextNode = headNode;
      headNode = currNode;
   }
   public Node removeHeadNode() {
      Node currNode = headNode;
      headNode = currNode.nextNode;
      return currNode;
   }
}
