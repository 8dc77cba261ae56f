import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid {
   public void run() {
      SecureRandom dice = new SecureRandom();
      Scanner kb = new Scanner(System.in);
      LinkedList visited = new LinkedList();
      int[][] area = new int[10][10];
      int iUserRow = 0, iUserCol = 0, numMoves = 0;
      for (int y = 0; y < 10; y++) {
         for (int x = 0; x < 10; x++) {
            if (y == 0 && x == 0) area[y][x] = 0;
            else if (dice.nextInt(100) < 28) area[y][x] = 1;
            else area[y][x] = 0;
         }
      }
      while (true) {
         System.out.print("Head (S)outh or (E)ast? ");
         String dir = kb.next();
         if (dir.equals("S")) iUserRow++;
         else if (dir.equals("E")) iUserCol++;
         else { System.out.println("Capital S or E please"); continue; }
         visited.addHeadNode(iUserRow, iUserCol);
         if (area[iUserRow][iUserCol] == 0) {
            if (iUserRow < 9 && iUserCol < 9) continue;
            System.out.println("Victory is yours, traveler.");
         } else {
            System.out.println("A wall blocks you. Your quest has failed.");
         }
         break;
      }
      while (visited.headNode != null) {
         Node step = visited.removeHeadNode();
         int x = step.xPosition;
         int y = step.yPosition;
         area[y][x] = 6;
         numMoves++;
      }
      System.out.println("Your journey took " + numMoves + " step(s).");
      for (int y = 0; y < 10; y++) {
         for (int x = 0; x < 10; x++)
            System.out.print((y == iUserRow && x == iUserCol ? "X" : "" + area[y][x]) + "\t");
         System.out.println();
      }
   }
}
