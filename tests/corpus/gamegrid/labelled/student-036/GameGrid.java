import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
  int[][] garden = new int[10][10];
  int bunnyRow = 0;
  int bunnyCol = 0;
  LinkedList pawPrints = new LinkedList();

  public void run() {
    SecureRandom luck = new SecureRandom();
    Scanner scan = new Scanner(System.in);
    for (int r = 0; r < 10; r++) {
      for (int c = 0; c < 10; c++) {
        garden[r][c] = luck.nextInt(5) < 1 ? 1 : 0;
      }
    }
    garden[0][0] = 0;
    System.out.println("~*~*~ Help the bunny cross the garden ~*~*~");
    System.out.println("Press ENTER when ready");
    scan.nextLine();
    boolean hopping = true;
    while (hopping) {
      System.out.print("hop down (v) or hop right (>) ? ");
      String hop = scan.nextLine();
      if (hop.equals("v") || hop.equals("V")) {
        bunnyRow++;
      } else if (hop.equals(">")) {
        bunnyCol++;
      } else {
        System.out.println("bunny is confused");
        continue;
      }
      pawPrints.addHeadNode(bunnyRow, bunnyCol);
      if (garden[bunnyRow][bunnyCol] == 1) {
        System.out.println("Ouch, a wall :( you lost, but well done for trying!");
        hopping = false;
      } else if (bunnyRow > 8 || bunnyCol > 8) {
        System.out.println("Hooray!! Bunny made it across!");
        hopping = false;
      }
    }
    int hops = 0;
    while (pawPrints.headNode != null) {
      Node paw = pawPrints.removeHeadNode();
      garden[paw.xPosition][paw.yPosition] = 2;
      hops++;
    }
    String[] pictures = {"⬜", "🧱", "🐾"};
    for (int r = 0; r < 10; r++) {
      for (int c = 0; c < 10; c++) {
        System.out.print(r == bunnyRow && c == bunnyCol ? "🐰" : pictures[garden[r][c]]);
      }
      System.out.println();
    }
    System.out.println("Total hops: " + hops);
  }
}
