public class Game {
  public static void main(String[] args) {
    Board myBoard = new Board("config.txt");
    while (true) {
      int first = (int) (Math.random() * 6 + 1);
      int second = (int) (Math.random() * 6 + 1);
      System.out.println("Player die " + first + " / Computer die " + second);
      myBoard.setPlayerPosition(first);
      myBoard.setComputerPosition(second);
      System.out.println("Player spot " + myBoard.getPlayerPosition() + " / Computer spot " + myBoard.getComputerPosition());
      myBoard.printBoard();
    }
  }
}
