import java.util.Random;

public class Game {
  static Random acak = new Random(2024);

  static int lempar() {
    return acak.nextInt(6) + 1;
  }

  public static void main(String[] args) {
    Board ularTangga = new Board("peta.txt");
    while (ularTangga.getPlayerPosition() < 100 && ularTangga.getComputerPosition() < 100) {
      ularTangga.setPlayerPosition(lempar());
      ularTangga.setComputerPosition(lempar());
      System.out.println("Dice of Player   : " + lempar());
      System.out.println("Dice of Computer : " + lempar());
      System.out.println("Player position   : " + ularTangga.getPlayerPosition());
      System.out.println("Computer position : " + ularTangga.getComputerPosition());
      ularTangga.printBoard();
    }
  }
}
