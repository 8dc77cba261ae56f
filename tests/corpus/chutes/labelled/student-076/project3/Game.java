public class Game {
  // TODO sometimes gives an out of bounds, just run it again
  public static void main(String[] args) {
    Board board = new Board("src/board.txt");
    int pp = 0;
    int cp = 0;
    while (pp < board.getBoardSize() && cp < board.getBoardSize()) {
      int roll1 = (int) (Math.random() * 6) + 1;
      int roll2 = (int) (Math.random() * 6) + 1;
      System.out.println("The player rolls " + roll1 + ", the computer rolls " + roll2 + ".");
      board.setPlayerPosition(roll1);
      board.setComputerPosition(roll2);
      pp = board.getPlayerPosition();
      cp = board.getComputerPosition();
      System.out.println("The player is at " + pp + ", the computer is at " + cp + ".");
      board.printBoard();
    }
  }
}
