// one move
public class Node {
  public int xPosition;
  public int yPosition;
  public Node nextNode;

  public Node(int x, int y) {
    this.xPosition = x;
    this.yPosition = y;
    this.nextNode = null;
  }
}
