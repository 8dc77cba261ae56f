public class Game {
  static int die() { return (int) Math.round(Math.random() * 5) + 1; }

  public static void main(String[] args) throws java.io.IOException {
    Board bd = new Board("game.cfg");
    while (true) {
      int n = die();
      System.out.println("Player tosses a " + n);
      bd.setPlayerPosition(n);
      n = die();
      System.out.println("Computer tosses a " + n);
      bd.setComputerPosition(n);
      System.out.println("Player: square " + bd.getPlayerPosition() + " / Computer: square " + bd.getComputerPosition());
      bd.printBoard();
    }
  }
}
