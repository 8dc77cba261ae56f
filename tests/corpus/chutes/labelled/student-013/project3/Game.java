import java.util.Random;

public class Game {
  public static void main (String [] args) {
    Board papan = new Board("ulartangga.txt");
    Random acak = new Random(6); // dice has 6 side

    while (papan.getPlayerPosition() < papan.getBoardSize() && papan.getComputerPosition() < papan.getBoardSize()) {
      int dadu = acak.nextInt(6) + 1;
      System.out.println("Player get dice number " + dadu);
      papan.setPlayerPosition(dadu);
      System.out.println("Player now in box " + papan.getPlayerPosition());
      dadu = acak.nextInt(6) + 1;
      System.out.println("Computer get dice number " + dadu);
      papan.setComputerPosition(dadu);
      System.out.println("Computer now in box " + papan.getComputerPosition());
      papan.printBoard();
      System.out.println("~~~~~~~~~~");
    }
  }
}
