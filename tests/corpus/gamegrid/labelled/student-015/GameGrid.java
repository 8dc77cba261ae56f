import java.util.Scanner;
import java.util.Random;

public class GameGrid
{
   public void run()
   {
      final int ROWS = 9;      // 0 through 9
      final int COLS = 9;
      int[][] table = new int[10][10];
      int iWallChance = 3;
      int iUserRow = 0;
      int iUserCol = 0;
      int counter = 0;
      boolean exit = false;
      String response;
      Scanner keyboard = new Scanner(System.in);
      Random randomNumbers = new Random();
      LinkedList record = new LinkedList();

      for (int i = 0; i < table.length; i++)
         for (int j = 0; j < table[i].length; j++)
            if (randomNumbers.nextInt(10) < iWallChance)
               table[i][j] = 1;
      table[0][0] = 0;

      while (!exit)
      {
         System.out.print("Enter A to move down. Enter B to move right. --> ");
         response = keyboard.nextLine().toUpperCase();

         if (table[iUserRow][iUserCol] == 1)
         {
            System.out.println("I am sorry, you are standing in a wall. You have failed.");
            exit = true;
         }
         else if (iUserRow == ROWS || iUserCol == COLS)
         {
            System.out.println("You have crossed the grid and won the game.");
            exit = true;
         }
         else if (response.equals("A"))
         {
            iUserRow++;
            record.addHeadNode(iUserRow, iUserCol);
         }
         else if (response.equals("B"))
         {
            iUserCol++;
            record.addHeadNode(iUserRow, iUserCol);
         }
      }

      while (record.headNode != null)
      {
         Node item = record.removeHeadNode();
         table[item.xPosition][item.yPosition] = 4;
         counter++;
      }

      for (int i = 0; i <= ROWS; i++)
      {
         for (int j = 0; j <= COLS; j++)
            System.out.printf("%4d", table[i][j]);
         System.out.println();
      }
      System.out.println("The total number of moves is " + counter + ".");
   }
}
