package hw3;

public class LinkedList {
   public Node headNode;

   public void addHeadNode(int x, int y) {
      Node added = new Node(x, y);
      added.nextNode = headNode;
      headNode = added;
   }

   // take off the front one
   public Node removeHeadNode() {
      if (headNode == null) {
         return null;
      }
      Node removed = headNode;
      headNode = headNode.nextNode;
      return removed;
   }
}
