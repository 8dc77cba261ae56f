import java.util.Random;
import java.util.Scanner;

public class GameGrid {
  public void run() {
    Scanner read = new Scanner(System.in);
    Random luck = new Random();
    int[][] room = new int[10][10];
    for (int i = 0; i < 10; i++) {
      for (int j = 0; j < 10; j++) {
        if (luck.nextInt(10) + 1 <= 2) room[i][j] = 1;
      }
    }
    room[0][0] = 0;
    LinkedList trail = new LinkedList();
    int iUserRow = 0;
    int iUserCol = 0;
    boolean out = false;
    while (!out) {
      System.out.println("Choose: (d)own, (r)ight");
      String c = read.nextLine();
      if (c.equals("d")) iUserRow++;
      else if (c.equals("r")) iUserCol++;
      else continue;
      trail.addHeadNode(iUserRow, iUserCol);
      if (room[iUserRow][iUserCol] == 1) {
        System.out.println("Smack! You lost.");
        out = true;
      } else if (iUserRow == 9 || iUserCol == 9) {
        System.out.println("Freedom! You won.");
        out = true;
      }
    }
    int moves = 0;
    Node n = trail.removeHeadNode();
    while (n != null) {
      room[n.xPosition][n.yPosition] = 3;
      moves++;
      n = trail.removeHeadNode();
    }
    for (int i = 0; i < 10; i++) {
      for (int j = 0; j < 10; j++) {
        System.out.print(i == iUserRow && j == iUserCol ? "X " : room[i][j] + " ");
      }
      System.out.println();
    }
    System.out.println("Moves -> " + moves);
  }
}
