public class Game {
  public static void main(String[] args) {
    Board b = new Board("c.txt");
    java.util.Random r = new java.util.Random();
    while (true) {
      int d = r.nextInt(6) + 1;
      System.out.println("Player roll: " + d);
      b.setPlayerPosition(d);
      System.out.println("Player pos: " + b.getPlayerPosition());
      d = r.nextInt(6) + 1;
      System.out.println("Computer roll: " + d);
      b.setComputerPosition(d);
      System.out.println("Computer pos: " + b.getPlayerPosition());
      b.printBoard();
    }
  }
}
