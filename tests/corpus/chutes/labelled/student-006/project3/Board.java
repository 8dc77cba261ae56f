import java.io.File;
import java.util.Scanner;

public class Board
{
   public final int SIZE = 20;
   public String[] positions;
   public int[] configuration;
   public int currentIndexOfPlayer;
   public int currentIndexOfComputer;

   public Board(String nameOfFile) throws Exception
   {
      positions = new String[SIZE + 1];   //+1 or else it goes out of bounds
      configuration = new int[SIZE + 1];
      currentIndexOfPlayer = 0;
      currentIndexOfComputer = 0;
      positions[0] = "P,C";

      Scanner input = new Scanner(new File(nameOfFile));
      while (input.hasNext())
      {
         String line = input.next();
         int comma1 = line.indexOf(",");
         int comma2 = line.lastIndexOf(",");
         int firstValue = Integer.valueOf(line.substring(0, comma1));
         int secondValue = Integer.valueOf(line.substring(comma1 + 1, comma2));
         configuration[firstValue] = secondValue;
      }
   }

   public int getBoardSize()
   {
      return SIZE;
   }

   public void printBoard()
   {
      for (String s : positions)
         System.out.print(s + "|");
      System.out.println();
   }

   public int getPlayerPosition()
   {
      return currentIndexOfPlayer;
   }

   public int getComputerPosition()
   {
      return currentIndexOfComputer;
   }

   public void setPlayerPosition(int dice)
   {
      int newPosition = currentIndexOfPlayer + dice;
      if (newPosition > SIZE)
      {
         System.out.println("The player wins.");
         System.exit(0);
      }
      int lookup = configuration[newPosition];
      if (lookup != 0 && lookup > newPosition)
         System.out.println("The player takes a ladder.");
      if (lookup != 0 && lookup < newPosition)
         System.out.println("The player takes a chute.");
      if (lookup != 0)
         newPosition = lookup;

      positions[currentIndexOfPlayer] = "";
      if (newPosition == currentIndexOfComputer)
         positions[newPosition] = "P,C";
      else
         positions[newPosition] = "P";
      currentIndexOfPlayer = newPosition;
   }

   public void setComputerPosition(int dice)
   {
      int newPosition = currentIndexOfComputer + dice;
      if (newPosition > SIZE)
      {
         System.out.println("The computer wins.");
         System.exit(0);
      }
      int lookup = configuration[newPosition];
      if (lookup != 0 && lookup > newPosition)
         System.out.println("The computer takes a ladder.");
      if (lookup != 0 && lookup < newPosition)
         System.out.println("The computer takes a chute.");
      if (lookup != 0)
         newPosition = lookup;

      positions[currentIndexOfComputer] = "";
      if (newPosition == currentIndexOfPlayer)
         positions[newPosition] = "P,C";
      else
         positions[newPosition] = "C";
      currentIndexOfComputer = newPosition;
   }
}
