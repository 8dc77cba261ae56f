import java.util.Random;
import java.util.Scanner;

public class GameGrid {
  public void run() {
    int[][] spots = new int[10][10];
    Random ran = new Random();
    Scanner key = new Scanner(System.in);
    for (int i = 0; i < 10; i++) {
      for (int j = 0; j < 10; j++) {
        if (ran.nextInt(10) < 2) {
          spots[i][j] = 1;
      }
    }
    spots[0][0] = 0;
    int r = 0, c = 0;
    boolean loop = true;
    while (loop) {
      System.out.println("1 down 2 right")
      if (key.nextInt() == 1) r++; else c++;
      if (spots[r][c] == 1) {
        System.out.println("fail");
        loop = false;
      } else if (r == 9 || c == 9) {
        System.out.println("win");
        loop = false;
      }
    }
  }
}
