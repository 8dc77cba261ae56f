import java.util.Random;
public class Game
{
   public static void main(String[] args) throws Exception
   {
      Board myBoard = new Board("config.txt");
      Random gen = new Random();
      int low=1, high=6;
      while(myBoard.getPlayerPosition()<myBoard.getBoardSize() && myBoard.getComputerPosition()<myBoard.getBoardSize())
      {
         int roll1 = gen.nextInt(high-low)+low;
         int roll2 = gen.nextInt(high-low)+low;
         System.out.println("Player rolled: "+roll1);
         System.out.println("Computer rolled: "+roll2);
         myBoard.setPlayerPosition(roll1);
         myBoard.setComputerPosition(roll2);
         System.out.println("Player position: "+myBoard.getPlayerPosition());
         System.out.println("Computer position: "+myBoard.getComputerPosition());
         myBoard.printBoard();
      }
   }
}
