import java.util.Random;
import java.util.Scanner;

public class GameGrid {
  private int[][] forest = new int[10][10];
  private LinkedList walk = new LinkedList();
  private Scanner in = new Scanner(System.in);

  public void run() {
    Random r = new Random();
    for (int i = 0; i < 10; i++)
      for (int j = 0; j < 10; j++)
        forest[i][j] = r.nextFloat() < 0.25f ? 1 : 0;
    forest[0][0] = 0;

    boolean won = step(0, 0);
    System.out.println(won ? "You are out of the woods - you win :)" : "You ran into a tree - you lose :(");

    int count = 0;
    while (walk.headNode != null) {
      Node n = walk.removeHeadNode();
      forest[n.xPosition][n.yPosition] = (count == 0) ? 3 : 2; // newest node is where we stopped
      count++;
    }
    char[] look = {'.', '#', '*', '@'};
    for (int[] row : forest) {
      for (int v : row) System.out.print(look[v] + " ");
      System.out.println();
    }
    System.out.println("You walked " + count + " squares.");
  }

  private boolean step(int row, int col) {
    if (forest[row][col] == 1) return false;
    if (row == 9 || col == 9) return true;
    System.out.print("[d]own or [r]ight: ");
    String s = in.next();
    if (s.equals("d")) row++;
    else if (s.equals("r")) col++;
    else return step(row, col);
    walk.addHeadNode(row, col);
    return step(row, col);
  }
}
