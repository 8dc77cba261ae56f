import java.util.*;

public class GameGrid {
  public void run() {
    Random rand = new Random();
    Scanner sc = new Scanner(System.in);
    int[][] arr = new int[10][10];
    int iWallChance = 3;
    for (int i = 0; i < 10; i++) {
      for (int j = 0; j < 10; j++) {
        int v = rand.nextInt(10);
        if (v > iWallChance) {
          arr[i][j] = 1;
        } else {
          arr[i][j] = 0;
        }
      }
    }
    arr[0][0] = 0;
    int iUserRow = 0;
    int iUserCol = 0;
    boolean go = true;
    LinkedList l = new LinkedList();
    while (go) {
      System.out.println("1 = down, 2 = right");
      int in = sc.nextInt();
      if (in == 1) {
        iUserRow++;
      } else {
        iUserCol++;
      }
      // x is the column
      l.addHeadNode(iUserCol, iUserRow);
      if (arr[iUserRow][iUserCol] == 1) {
        System.out.println("Wall! you lose");
        go = false;
      } else if (iUserRow == 9 || iUserCol == 9) {
        System.out.println("you win!!");
        go = false;
      }
    }
    int cnt = 0;
    while (l.headNode != null) {
      Node n = l.removeHeadNode();
      arr[n.xPosition][n.yPosition] = 3;
      cnt++;
    }
    for (int i = 0; i < 10; i++) {
      for (int j = 0; j < 10; j++) {
        if (i == iUserRow && j == iUserCol) {
          System.out.print("X ");
        } else {
          System.out.print(arr[i][j] + " ");
        }
      }
      System.out.println();
    }
    System.out.println("moves: " + cnt);
  }
}
