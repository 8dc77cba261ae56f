import java.util.*;

public class GameGrid {
  public void run() {
    var rnd = new Random();
    var sc = new Scanner(System.in);
    var grid = new int[10][];
    for (int i = 0; i < 10; i++) {
      grid[i] = rnd.ints(10, 0, 10).map(v -> v < 2 ? 1 : 0).toArray();
    }
    grid[0][0] = 0;
    var hist = new LinkedList();
    int r = 0, c = 0;
    boolean done = false;
    while (!done) {
      System.out.print("v for down, > for right: ");
      var s = sc.nextLine().trim();
      if (s.equals("v")) r++;
      else if (s.equals(">")) c++;
      else continue;
      hist.addHeadNode(r, c);
      if (grid[r][c] == 1) {
        System.out.println("rip, you hit a wall");
        done = true;
      } else if (r == 9 || c == 9) {
        System.out.println("gg, you win");
        done = true;
      }
    }
    int n = 0;
    while (hist.headNode != null) {
      var h = hist.removeHeadNode();
      grid[h.xPosition][h.yPosition] = 2;
      n++;
    }
    for (int i = 0; i < 10; i++) {
      var out = new StringJoiner(" ");
      for (int j = 0; j < 10; j++) {
        out.add(i == r && j == c ? "x" : "" + grid[i][j]);
      }
      System.out.println(out);
    }
    System.out.println(n + " moves");
  }
}
