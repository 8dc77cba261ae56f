import java.util.Scanner;

public class GameGrid {
  Scanner input = new Scanner(System.in);

  public void run() {
    String again = "y";
    while (again.equalsIgnoreCase("y")) {
      oneGame();
      System.out.print("Another round? (y/n) ");
      again = input.next();
    }
    System.out.println("Bye!");
  }

  private void oneGame() {
    int[][] field = new int[10][10];
    for (int y = 0; y < 10; y++)
      for (int x = 0; x < 10; x++)
        field[y][x] = Math.random() > 0.8 ? 1 : 0;
    field[0][0] = 0;
    LinkedList crumbs = new LinkedList();
    int x = 0, y = 0;
    boolean stop = false;
    while (!stop) {
      System.out.print("Next move [down/right]: ");
      char first = Character.toLowerCase(input.next().charAt(0));
      if (first != 'd' && first != 'r') continue;
      x += first == 'r' ? 1 : 0;
      y += first == 'd' ? 1 : 0;
      crumbs.addHeadNode(x, y);
      if (field[y][x] == 1) {
        System.out.println("Oh no, you walked into a wall.");
        stop = true;
      } else if (x == 9 || y == 9) {
        System.out.println("Hooray, you reached the other side!");
        stop = true;
      }
    }
    int made = 0;
    while (crumbs.headNode != null) {
      Node c = crumbs.removeHeadNode();
      field[c.yPosition][c.xPosition] = 3;
      made++;
    }
    System.out.println("Moves made: " + made);
    for (int i = 0; i < 10; i++) {
      for (int j = 0; j < 10; j++)
        System.out.print((i == y && j == x ? "X" : field[i][j]) + (j < 9 ? "," : "\n"));
    }
  }
}
