import java.util.Random;

public class Game
{
   static Random randGen = new Random();
   static Board board;

   static void playerTurn()
   {
      int die = (int) (randGen.nextDouble() * 6) + 1;
      System.out.println("PLAYER ROLLS " + die);
      board.setPlayerPosition(die);
   }

   static void computerTurn()
   {
      int die = (int) (randGen.nextDouble() * 6) + 1;
      System.out.println("COMPUTER ROLLS " + die);
      board.setComputerPosition(die);
   }

   public static void main(String[] args)
   {
      board = new Board("setup.txt");
      boolean heads = randGen.nextBoolean();
      System.out.println(heads ? "Heads, player starts" : "Tails, computer starts");
      while (true)
      {
         if (heads)
         {
            playerTurn();
            computerTurn();
         }
         else
         {
            computerTurn();
            playerTurn();
         }
         System.out.println("PLAYER @ " + board.getPlayerPosition() + "   COMPUTER @ " + board.getComputerPosition());
         board.printBoard();
      }
   }
}
