import java.util.*;

public class Game {
  public static void main(String[] args) {
    Scanner kb = new Scanner(System.in);
    Board b = new Board("ladders.txt");
    System.out.print("What is your name? ");
    String name = kb.nextLine();
    System.out.println("Hi " + name + ", lets play");
    boolean gameOver = false;
    while (!gameOver) {
      System.out.print("Press ENTER to roll");
      kb.nextLine();
      int r = new Random().nextInt(6) + 1;
      System.out.println("\nYou rolled " + r);
      b.setPlayerPosition(r);
      System.out.println("You are now on space " + b.getPlayerPosition());
      r = new Random().nextInt(6) + 1;
      System.out.println("The computer rolled " + r);
      b.setComputerPosition(r);
      System.out.println("The computer is now on space " + b.getComputerPosition());
      b.printBoard();
    }
    kb.close();
  }
}
