import java.util.Random;
import java.util.Scanner;

public class GameGrid {
   public void run() {
      Scanner scnr = new Scanner(System.in);
      Random randGen = new Random();
      final int NUM_ROWS = 10;
      final int NUM_COLS = 10;
      int[][] userGrid = new int[NUM_ROWS][NUM_COLS];
      int i;
      int j;
      int numMoves;
      char userChar;
      boolean isOver = false;
      LinkedList userList = new LinkedList();

      for (i = 0; i < NUM_ROWS - 1; ++i) { // minus 1 so its not out of bounds
         for (j = 0; j < NUM_COLS - 1; ++j) {
            if (randGen.nextInt(10) < 3) {
               userGrid[i][j] = 1;
            }
         }
      }
      userGrid[0][0] = 0;

      i = 0;
      j = 0;
      while (!isOver) {
         System.out.print("Enter v for down or > for right: ");
         userChar = scnr.next().charAt(0);
         if (userChar == 'v') {
            ++i;
         }
         else {
            ++j;
         }
         userList.addHeadNode(i, j);
         if (userGrid[i][j] == 1) {
            System.out.println("Blocked! You lose.");
            isOver = true;
         }
         else if ((i == 9) || (j == 9)) {
            System.out.println("Success! You win.");
            isOver = true;
         }
      }

      numMoves = 0;
      while (userList.headNode != null) {
         Node currNode = userList.removeHeadNode();
         i = currNode.xPosition;
         j = currNode.yPosition;
         userGrid[i][j] = 3;
         numMoves = i + j;
      }

      for (i = 0; i < NUM_ROWS; ++i) {
         for (j = 0; j < NUM_COLS; ++j) {
            System.out.print(userGrid[i][j] + " ");
         }
         System.out.println("");
      }
      System.out.println("Total moves: " + numMoves);
   }
}
