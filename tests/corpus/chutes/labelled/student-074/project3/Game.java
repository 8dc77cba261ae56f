import java.util.*;
import java.io.*;
public class Game
{
   public static void main(String[] args) throws IOException
   {
      Board b = new Board("ladders.txt");
      while(b.getPlayerPosition() < b.getBoardSize() && b.getComputerPosition() < b.getBoardSize())
      {
         Random r = new Random();
         int d = r.nextInt(1, 6); //1 thru 6
         System.out.println("Player dice: " + d);
         b.setPlayerPosition(d);
         System.out.println("Player spot: " + b.getPlayerPosition());
         d = r.nextInt(1, 6);
         System.out.println("Computer dice: " + d);
         b.setComputerPosition(d);
         System.out.println("Computer spot: " + b.getComputerPosition());
         b.printBoard();
      }
   }
}
