import java.util.*;

public class GameGrid {
  public void run() {
    int[][] g = new int[10][10];
    Random rng = new Random();
    for (int k = 0; k < 100; k++) {
      g[k / 10][k % 10] = rng.nextDouble() < 0.22 ? 1 : 0;
    }
    g[0][0] = 0;
    Scanner sc = new Scanner(System.in);
    LinkedList ll = new LinkedList();
    int r = 0, c = 0;
    System.out.println("controls: s = down, d = right");
    while (true) {
      System.out.print("> ");
      char ch = sc.next().charAt(0);
      if (ch == 's') r++;
      else if (ch == 'd') c++;
      else continue;
      ll.addHeadNode(r, c);
      if (g[r][c] == 1) { System.out.println("dead. better luck next time"); break; }
      if (Math.max(r, c) == 9) { System.out.println("nice, you escaped"); break; }
    }
    int n = 0;
    for (Node p = ll.removeHeadNode(); p != null; p = ll.removeHeadNode()) {
      g[p.xPosition][p.yPosition] = 7;
      n++;
    }
    System.out.println(n + " moves");
    for (int[] line : g) System.out.println(Arrays.toString(line));
  }
}
