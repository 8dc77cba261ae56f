import java.util.Random;
import java.util.Scanner;

public class GameGrid {
  public void run() {
    int[][] maze = new int[10][10];
    Random r = new Random();
    for (int a = 0; a < 10; a++) {
      for (int b = 0; b < 10; b++) {
        if (r.nextInt(10) < 3) { maze[a][b] = 1; }
      }
    }
    maze[0][0] = 0;
    int iUserRow = 0;
    int iUserCol = 0;
    LinkedList list = new LinkedList();
    Scanner s = new Scanner(System.in);
    boolean over = false;
    while (over == false) {
      System.out.println("down or right");
      String t = s.nextLine();
      if (t.equals("down")) { iUserRow += 1; }
      if (t.equals("right")) { iUserCol += 1; }
      list.addHeadNode(iUserRow, iUserCol);
      if (maze[iUserRow][iUserCol] == 1) {
        System.out.println("you failed");
        over = true;
      } else if (iUserRow == 9 || iUserCol == 9) {
        System.out.println("you won");
        over = true;
      }
    }
    while (list.headNode != null) {
      int howMany = 0;
      Node n = list.removeHeadNode();
      maze[n.xPosition][n.yPosition] = 3;
      howMany++;
    }
    for (int[] line : maze) {
      for (int v : line) { System.out.print(v + " "); }
      System.out.println();
    }
    System.out.println("moves " + howMany);
  }
}
