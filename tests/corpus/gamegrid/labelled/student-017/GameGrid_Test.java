import java.util.Random;
import java.util.Scanner;

// everything is in one file because the online editor only gives me one

public class GameGrid_Test {
  public static void main(String[] args) {
    GameGrid x = new GameGrid();
    x.run();
  }
}

class GameGrid {
  public void run() {
    Scanner me = new Scanner(System.in);
    Random luck = new Random(System.nanoTime());
    int[][] room = new int[10][10];
    int i = 0;
    while (i < 10) {
      int j = 0;
      while (j < 10) {
        room[i][j] = luck.nextInt(1, 8) > 5 ? 1 : 0;
        j++;
      }
      i++;
    }
    room[0][0] = 0;

    LinkedList been = new LinkedList();
    int iUserRow = 0, iUserCol = 0;
    String ending = "";
    while (ending.isEmpty()) {
      System.out.println("Go down? yes or no (no means you go right)");
      if (me.nextLine().toLowerCase().startsWith("y")) iUserRow++;
      else iUserCol++;
      been.addHeadNode(iUserRow, iUserCol);
      if (room[iUserRow][iUserCol] == 1) ending = "Bonk. The maze wins, you lose.";
      else if (iUserRow == 9) ending = "You popped out the bottom. You beat the maze!";
      else if (iUserCol == 9) ending = "You popped out the side. You beat the maze!";
    }

    int m = 0;
    while (been.headNode != null) {
      Node b = been.removeHeadNode();
      m++;
      // leave the wall as a 1 so you can see what you ran into
      if (room[b.xPosition][b.yPosition] == 0) room[b.xPosition][b.yPosition] = 2;
    }
    room[0][0] = 2;

    for (int[] strip : room) {
      String out = "";
      for (int v : strip) out = out + v;
      System.out.println(out);
    }
    System.out.println(ending);
    System.out.println(m + " moves");
  }
}

class Node {
  int xPosition, yPosition;
  Node nextNode;
}

class LinkedList {
  Node headNode;

  void addHeadNode(int x, int y) {
    Node z = new Node();
    z.xPosition = x; z.yPosition = y; z.nextNode = headNode;
    headNode = z;
  }

  Node removeHeadNode() {
    Node z = headNode;
    headNode = z.nextNode;
    return z;
  }
}
