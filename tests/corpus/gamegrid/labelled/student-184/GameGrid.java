import java.util.Random;
import java.util.Scanner;

public class GameGrid {
  public void run() {
    Random rd = new Random();
    Scanner ui = new Scanner(System.in);
    int[][] plot = new int[10][10];
    for (int p = 0; p < 10; p++) {
      for (int q = 0; q < 10; q++) {
        if (rd.nextInt(100) < 20) {
          plot[p][q] = 1;
        }
      }
    }
    plot[0][0] = 0;
    LinkedList chain = new LinkedList();
    int iUserRow = 0;
    int iUserCol = 0;
    boolean ok = true;
    while (ok) {
      System.out.println("What is your move? d/r");
      String mv = ui.next();
      if (iUserRow == 9 || iUserCol == 9) {
        System.out.println("Nice, you won the game");
        ok = false;
      } else {
        if (mv.equals("d")) {
          iUserRow++;
        } else {
          iUserCol++;
        }
        chain.addHeadNode(iUserRow, iUserCol);
        if (plot[iUserRow][iUserCol] == 1) {
          System.out.println("Oops, you lost the game");
          ok = false;
        }
      }
    }
    int amt = 1;
    while (chain.headNode != null) {
      Node link = chain.removeHeadNode();
      amt++;
    }
    for (int p = 0; p < 10; p++) {
      for (int q = 0; q < 10; q++) {
        if (p == iUserRow && q == iUserCol) {
          System.out.print("X ");
        } else {
          System.out.print(plot[p][q] + " ");
        }
      }
      System.out.println();
    }
    amt = amt + 1;
    System.out.println("Moves used: " + amt);
  }
}
