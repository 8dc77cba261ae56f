import java.util.concurrent.ThreadLocalRandom;

public class Game {
  static int roll() {
    return ThreadLocalRandom.current().nextInt(1, 7);
  }

  public static void main(String[] args) throws Exception {
    Board board = new Board(args.length > 0 ? args[0] : "ladders.csv");
    board.printBoard();
    while (board.getPlayerPosition() < board.getBoardSize() && board.getComputerPosition() < board.getBoardSize()) {
      int d = roll();
      System.out.println("You threw a " + d + ".");
      board.setPlayerPosition(d);
      System.out.println("You are on square " + board.getPlayerPosition() + ".");
      d = roll();
      System.out.println("The CPU threw a " + d + ".");
      board.setComputerPosition(d);
      System.out.println("The CPU is on square " + board.getComputerPosition() + ".");
      board.printBoard();
    }
  }
}
