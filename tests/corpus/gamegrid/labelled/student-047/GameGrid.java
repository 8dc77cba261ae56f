import java.util.Scanner;

public class GameGrid {
  public void run() {
    int[][] walls = new int[10][10];
    int[][] screen = new int[10][10]; // what gets shown
    java.util.Random dice = new java.util.Random();
    for (int p = 0; p < 10; p++) {
      for (int q = 0; q < 10; q++) {
        if (dice.nextInt(6) < 2) walls[p][q] = 1;
      }
    }
    walls[0][0] = 0;
    Scanner typing = new Scanner(System.in);
    LinkedList memory = new LinkedList();
    int down = 0;
    int across = 0;
    boolean dead = false;
    while (!dead && down < 9 && across < 9) {
      System.out.println("ok where to? j goes down, l goes right");
      String letter = typing.nextLine();
      if (letter.contains("j")) down++;
      else if (letter.contains("l")) across++;
      else continue;
      memory.addHeadNode(down, across);
      if (walls[down][across] == 1) {
        dead = true;
        System.out.println("rip, thats a wall. you lose");
      }
    }
    System.out.println("you got to the end, you win!!");
    int amount = 0;
    while (memory.headNode != null) {
      Node one = memory.removeHeadNode();
      screen[one.xPosition][one.yPosition] = 2;
      amount = amount + 1;
    }
    for (int p = 0; p < 10; p++) {
      for (int q = 0; q < 10; q++) {
        if (p == down && q == across) System.out.print("x ");
        else System.out.print(screen[p][q] + " ");
      }
      System.out.print("\n");
    }
    System.out.println("that was " + amount + " moves btw");
  }
}
