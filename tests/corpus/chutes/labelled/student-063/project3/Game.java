import java.util.Random;

public class Game {
  static void dramaticPause() {
    try {
      Thread.sleep(250);
    } catch (InterruptedException e) {
      // nothing
    }
  }

  public static void main(String[] args) throws Exception {
    String file = "snakes.cfg";
    if (args.length > 0) file = args[0];
    Board board = new Board(file);
    Random rng = new Random(System.nanoTime());
    System.out.println("Hello! I am the computer and I bet I will win. I'll go first.");
    for (;;) {
      int mine = (int) (rng.nextDouble() * 6) + 1;
      System.out.println("I rolled a " + mine + ".");
      board.setComputerPosition(mine);
      dramaticPause();
      int yours = (int) (rng.nextDouble() * 6) + 1;
      System.out.println("You rolled a " + yours + ".");
      board.setPlayerPosition(yours);
      System.out.println("So I'm on " + board.getComputerPosition() + " and you're on " + board.getPlayerPosition() + ".");
      board.printBoard();
    }
  }
}
