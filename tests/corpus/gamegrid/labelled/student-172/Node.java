public class Node {
  public int xPosition;
  public int yPosition;
  public Node nextNode;

  public Node(int iX, int iY) {
    this.xPosition = iX;
    this.yPosition = iY;
  }
}
