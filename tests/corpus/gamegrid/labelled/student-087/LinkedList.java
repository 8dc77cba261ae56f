public class LinkedList {
   Node headNode;
   // puts a node in front
   public void addHeadNode(int x, int y) {
      Node front = new Node(x, y);
      front.nextNode = headNode;
      headNode = front;
   }
   // takes the front one off
   public Node removeHeadNode() {
      Node front = headNode;
      headNode = front.nextNode;
      return front;
   }
}
