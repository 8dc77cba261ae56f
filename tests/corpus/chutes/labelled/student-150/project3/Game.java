import java.util.Random;

public class Game {
   public static void main(String[] args) throws Exception {
      Board b = new Board("config.txt");
      Random dice = new Random();
      int roll1 = dice.nextInt(6) + 1;
      int roll2 = dice.nextInt(6) + 1;
      while (b.getPlayerPosition() < 100 && b.getComputerPosition() < 100) {
         System.out.println("Player rolled a " + roll1);
         b.setPlayerPosition(roll1);
         System.out.println("Computer rolled a " + roll2);
         b.setComputerPosition(roll2);
         System.out.println("Player position: " + b.getPlayerPosition());
         System.out.println("Computer position: " + b.getComputerPosition());
         b.printBoard();
      }
   }
}
