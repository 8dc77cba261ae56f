// Problem 3
// still need to do the linked list part
import java.util.Scanner;
import java.security.SecureRandom;

class GameGrid {
  int[][] aMaze = new int[10][10];
  int iUserRow;
  int iUserCol;

  public void run() {
    SecureRandom oRandom = new SecureRandom();
    Scanner oKeys = new Scanner(System.in);
    for (int a = 0; a <= 9; a++) {
      for (int b = 0; b <= 9; b++) {
        if (oRandom.nextInt(100) > 20) { aMaze[a][b] = 0; } else { aMaze[a][b] = 1; }
      }
    }
    aMaze[0][0] = 0;
    // LinkedList oMoves = new LinkedList();
    int iFlag = 0;
    System.out.println("Keep typing Down or Right until the game stops.");
    while (iFlag == 0) {
      String sWay = oKeys.next();
      if (sWay.equalsIgnoreCase("down")) iUserRow += 1;
      if (sWay.equalsIgnoreCase("right")) iUserCol += 1;
      System.out.println("now at " + iUserRow + "," + iUserCol);
      if (aMaze[iUserRow][iUserCol] == 1) iFlag = 1;
      else if (iUserRow == 9 || iUserCol == 9) iFlag = 2;
    }
    for (int a = 0; a <= 9; a++) {
      String sLine = "";
      for (int b = 0; b <= 9; b++) {
        if (a == iUserRow && b == iUserCol) sLine += "@"; else sLine += aMaze[a][b];
      }
      System.out.println(sLine);
    }
    if (iFlag == 1) System.out.println("You did not win. A wall got you.");
    if (iFlag == 2) System.out.println("You did not hit any walls. You won!");
  }
}
