import java.util.Random;
import java.util.Scanner;

public class GameGrid {
  int[][] g = new int[10][10];
  int pr = 0;
  int pc = 0;

  void draw() {
    System.out.println("    0 1 2 3 4 5 6 7 8 9");
    System.out.println("   --------------------");
    for (int i = 0; i < 10; i++) {
      String s = i + " | ";
      for (int j = 0; j < 10; j++) {
        if (i == pr && j == pc) s += "P ";
        else s += g[i][j] + " ";
      }
      System.out.println(s);
    }
  }

  public void run() {
    Random r = new Random();
    for (int k = 0; k < 100; k++) {
      if (r.nextInt(4) == 0) g[k / 10][k % 10] = 1;
    }
    g[0][0] = 0;
    Scanner sc = new Scanner(System.in);
    LinkedList path = new LinkedList();
    boolean end = false;
    String msg = "";
    do {
      draw();
      System.out.print("move (r = right, d = down): ");
      String m = sc.next().toLowerCase();
      if (m.startsWith("r") || m.startsWith("d")) {
        if (m.startsWith("r")) pc++;
        else pr++;
        path.addHeadNode(pr, pc);
        if (g[pr][pc] == 1) {
          msg = "You crashed";
          end = true;
        } else if (pr > 8 || pc > 8) {
          msg = "You won";
          end = true;
        }
      }
    }
    while (!end);
    int n = 0;
    for (; path.headNode != null; n++) {
      Node x = path.removeHeadNode();
      g[x.xPosition][x.yPosition] = 4;
    }
    System.out.println(msg + " after " + n + " moves!");
    draw();
  }
}

// one move
class Node {
  public int xPosition;
  public int yPosition;
  public Node nextNode;

  Node(int xPosition, int yPosition, Node nextNode) {
    this.xPosition = xPosition;
    this.yPosition = yPosition;
    this.nextNode = nextNode;
  }
}

class LinkedList {
  public Node headNode;

  // newest goes in front
  public void addHeadNode(int x, int y) {
    headNode = new Node(x, y, headNode);
  }

  public Node removeHeadNode() {
    Node tmp = headNode;
    headNode = headNode.nextNode;
    return tmp;
  }
}
