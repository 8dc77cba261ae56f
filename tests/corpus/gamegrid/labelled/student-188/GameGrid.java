package hw3;

import java.util.Random;
import java.util.Scanner;

public class GameGrid {
   public void run() {
      Random r = new Random();
      int[][] city = new int[10][10];
      int iWallChance = 35;
      for (int i = 9; i >= 0; i--) {
         for (int j = 9; j >= 0; j--) {
            city[i][j] = r.nextInt(100) + 1 > iWallChance ? 0 : 1;
         }
      }
      city[0][0] = 0;
      Scanner in = new Scanner(System.in);
      LinkedList trip = new LinkedList();
      int iUserRow = 0;
      int iUserCol = 0;
      boolean driving = true;
      while (driving) {
         System.out.print("Drive [D]own / [R]ight -> ");
         char d = in.next().charAt(0);
         boolean moved = false;
         if (d == 'd' || d == 'D') {
            iUserRow++;
            moved = true;
         }
         if (d == 'r' || d == 'R') {
            iUserCol++;
            moved = true;
         }
         if (moved) {
            if (city[iUserRow][iUserCol] == 1) {
               System.out.println("Road closed! You lose.");
               driving = false;
            } else if (iUserRow == 9 || iUserCol == 9) {
               System.out.println("You left town! You win.");
               driving = false;
            }
            trip.addHeadNode(iUserRow, iUserCol);
         }
      }
      int blocks = 0;
      while (true) {
         Node stop = trip.removeHeadNode();
         if (stop == null) break;
         city[stop.xPosition][stop.yPosition] = 8;
         blocks++;
      }
      city[0][0] = 8;
      for (int i = 0; i < 10; i++) {
         System.out.print("Row " + (i + 1) + ":\t");
         for (int j = 0; j < 10; j++) {
            if (i == iUserRow && j == iUserCol) System.out.print("X ");
            else System.out.print(city[i][j] + " ");
         }
         System.out.println();
      }
      System.out.println("You made " + blocks + " moves on the 10x10 grid.");
   }
}
