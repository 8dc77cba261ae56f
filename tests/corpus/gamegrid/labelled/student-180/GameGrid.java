import java.util.Random;
import java.util.Scanner;

public class GameGrid {
   public void run() {
      Scanner scan = new Scanner(System.in);
      Random rand = new Random();
      int[][] nums = new int[8][8];
      // made smaller for testing
      for (int i = 0; i < nums.length; i++) {
         for (int j = 0; j < nums.length; j++) {
            nums[i][j] = rand.nextInt(2);
         }
      }
      nums[0][0] = 0;
      int row = 0;
      int col = 0;
      int count = 0;
      boolean on = true;
      while (on) {
         System.out.println("right or down (r/d)");
         String x = scan.nextLine();
         nums[row][col] = 3;
         if (x.equals("r")) {
            col++;
         } else {
            row++;
         }
         count++;
         if (nums[row][col] == 1) {
            System.out.println("you lose");
            on = false;
         } else if (row == nums.length - 1 || col == nums.length - 1) {
            System.out.println("you win");
            on = false;
         }
      }
      for (int i = 0; i < nums.length; i++) {
         for (int j = 0; j < nums.length; j++) {
            if (i == row && j == col) {
               System.out.print("X ");
            } else {
               System.out.print(nums[i][j] + " ");
            }
         }
         System.out.println();
      }
      System.out.println("you did " + count + " moves");
   }
}
