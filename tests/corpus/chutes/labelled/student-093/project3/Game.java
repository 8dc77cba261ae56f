public class Game {
  public static void main(String[] args) throws Exception {
    Board b = new Board("board20.txt");
    while (b.getPlayerPosition() <= 20 && b.getComputerPosition() <= 20) {
      double d = Math.random();
      d = d * 6;
      int roll = (int) d + 1;
      System.out.println("Human rolled " + roll);
      b.setPlayerPosition(roll);
      System.out.println("Human is on " + b.getPlayerPosition());
      double d2 = Math.random();
      d2 = d2 * 6;
      int roll2 = (int) d2 + 1;
      System.out.println("Robot rolled " + roll2);
      b.setComputerPosition(roll2);
      System.out.println("Robot is on " + b.getComputerPosition());
      b.printBoard();
    }
  }
}
