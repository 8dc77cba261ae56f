import java.util.Random;
import java.util.Scanner;

public class GameGrid {
  public void run() {
    Random dice = new Random();
    Scanner kb = new Scanner(System.in);
    int[][] world = new int[10][10];
    for (int i = 0; i < 10; i++)
      for (int j = 0; j < 10; j++)
        if (dice.nextInt(20) < 3)
          world[i][j] = 1;
    world[0][0] = 0;
    int down = 0;
    int across = 0;
    LinkedList path = new LinkedList();
    boolean go = true;
    while (go) {
      System.out.println("move down or right?");
      String m = kb.nextLine();
      if (m.equals("down")) down++;
      else if (m.equals("right")) across++;
      else continue;
      path.addHeadNode(down, across);
      if (world[down][across] == 1) {
        System.out.println("you hit a wall and lost");
        go = false;
      } else if (down == 9 && across == 9) {
        System.out.println("you found the exit and won");
        go = false;
      }
    }
    while (path.headNode != null) {
      Node t = path.removeHeadNode();
      world[t.xPosition][t.yPosition] = 8;
    }
    for (int i = 0; i < 10; i++) {
      for (int j = 0; j < 10; j++)
        if (i == down && j == across) System.out.print("x ");
        else System.out.print(world[i][j] + " ");
      System.out.println();
    }
  }
}
