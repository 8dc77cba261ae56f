class Node { int xPosition; int yPosition; Node nextNode; }

public class LinkedList {
  Node headNode;
  public void addHeadNode(int x, int y) {
    Node novo = new Node();
    novo.nextNode = this.headNode; novo.xPosition = x; novo.yPosition = y;
    this.headNode = novo;
  }
  public Node removeHeadNode() {
    Node removido = this.headNode;
    this.headNode = removido.nextNode;
    return removido;
  }
}
