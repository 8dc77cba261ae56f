import java.util.Scanner;
import java.security.SecureRandom;
// still need to do the node part
public class GameGrid {
  public void run() {
    int board[][] = new int[10][10];
    SecureRandom sr = new SecureRandom();
    Scanner s = new Scanner(System.in);
    int r = 0;
    while (r < 10) {
      int c = 0;
      while (c < 10) {
        int n = sr.nextInt(100) + 1;
        if (n > 30) board[r][c] = 0; else board[r][c] = 1;
        c++;
      }
      r++;
    }
    board[0][0] = 0;
    int iUserRow = 0;
    int iUserCol = 0;
    boolean done = false;
    System.out.println("Type down or right over and over until the game is finished");
    while (!done) {
      String w = s.next();
      if (w.equalsIgnoreCase("down")) iUserRow++;
      if (w.equalsIgnoreCase("right")) iUserCol++;
      if (iUserRow > 8 || iUserCol > 8) {
        System.out.println("Congrats you escaped");
        break;
      }
      if (board[iUserRow][iUserCol] > 0) {
        System.out.println("You died");
        break;
      }
      System.out.println("(" + iUserRow + "," + iUserCol + ")");
    }
    for (r = 0; r < 10; r++) {
      String line = "";
      for (int c = 0; c < 10; c++) {
        if (r == iUserRow && c == iUserCol) line = line + "X";
        else line = line + board[r][c];
      }
      System.out.println(line);
    }
  }
}
