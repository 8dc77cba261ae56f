import java.util.Random;
import java.util.Scanner;

public class GameGrid {
  static void printGrid(int[][] a) {
    for (int[] row : a) {
      for (int v : row) {
        System.out.print(v + " ");
      }
      System.out.println();
    }
  }

  public void run() {
    Random rn = new Random();
    int[][] a = new int[10][10];
    int iWallChance = 3;
    int i = 0;
    while (i < 10) {
      int j = 0;
      while (j < 10) {
        a[i][j] = rn.nextInt(0, 15) < iWallChance ? 1 : 0;
        j++;
      }
      i++;
    }
    a[0][0] = 0;
    System.out.println("Study the board, you start top left:");
    printGrid(a);

    Scanner s = new Scanner(System.in);
    LinkedList been = new LinkedList();
    been.addHeadNode(0, 0);
    int iUserRow = 0, iUserCol = 0;
    boolean ended = false;
    while (!ended) {
      System.out.print("a) right  b) down\n>> ");
      String o = s.nextLine();
      if (o.equals("a")) iUserCol++;
      else if (o.equals("b")) iUserRow++;
      else continue;
      been.addHeadNode(iUserRow, iUserCol);
      if (a[iUserRow][iUserCol] == 1) {
        ended = true;
        System.out.println("Nice try, but that's a wall. Mission failed.");
      } else if (iUserRow == 9 || iUserCol == 9) {
        ended = true;
        System.out.println("Mission accomplished!");
      }
    }

    int c = -1;
    // the start square is in the list too
    while (!been.isEmpty()) {
      Node n = been.removeHeadNode();
      a[n.xPosition][n.yPosition] = 3;
      c++;
    }
    System.out.println("Your route:");
    printGrid(a);
    System.out.println("# of moves: " + c);
  }
}
