// Problem 3
public class GameGrid_Test {
  public static void main(String args[]) {
    GameGrid oGame = new GameGrid();
    oGame.run();
  }
}

class Node {
  int xPosition;
  int yPosition;
  Node nextNode;
}

class LinkedList {
  public Node headNode = null;

  // newest goes in front
  public void addHeadNode(int x, int y) {
    Node temp = new Node();
    temp.xPosition = x;
    temp.yPosition = y;
    temp.nextNode = headNode;
    headNode = temp;
  }

  public Node removeHeadNode() {
    Node old = headNode;
    headNode = old.nextNode;
    return old;
  }
}
