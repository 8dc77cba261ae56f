import java.util.Random;
import java.util.Scanner;

public class GameGrid {
  public void run() {
    final int N = 10;
    int[][] m = new int[N][N];
    Random rd = new Random();
    for (int i = 0; i < N; i++)
      for (int j = 0; j < N; j++)
        m[i][j] = rd.nextInt(3) == 1 ? 1 : 0;

    Scanner cin = new Scanner(System.in);
    LinkedList st = new LinkedList();
    int r = 0, c = 0, status = 0;
    while (status == 0) {
      System.out.print("(" + r + "," + c + ") d/r: ");
      String op = cin.next();
      if (op.equals("d")) r++;
      else if (op.equals("r")) c++;
      else continue;
      st.addHeadNode(r, c);
      if (m[r][c] == 1) status = -1;
      else if (r == N - 1 || c == N - 1) status = 1;
    }
    System.out.println(status > 0 ? "Win" : "Lose");
    int cnt = 0;
    while (st.headNode != null) {
      Node p = st.removeHeadNode();
      m[p.xPosition][p.yPosition] = 3;
      cnt++;
    }
    for (int i = 0; i < N; i++) {
      for (int j = 0; j < N; j++)
        System.out.print(i == r && j == c ? "E " : m[i][j] + " ");
      System.out.println();
    }
    System.out.println("steps = " + cnt);
  }
}
