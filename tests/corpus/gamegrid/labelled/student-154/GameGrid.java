import java.util.Scanner;
import java.util.Random;

public class GameGrid {
   public void run() {
      int maze[][] = new int[10][10];
      Random gen = new Random();
      int iWallChance = 2;
      for (int a=0; a<10; a++) {
         for (int b=0; b<10; b++) {
            int num = gen.nextInt(10);
            if (num < iWallChance) maze[a][b] = 1;
            else maze[a][b] = 0;
         }
      }
      maze[0][0] = 0;
      int iUserRow=0, iUserCol=0;
      boolean playing = true;
      Scanner s = new Scanner(System.in);
      while (playing) {
         System.out.println("type down or right");
         String way = s.next();
         if (way.equals("down")) {
            iUserRow = iUserRow+1;
         }
         if (way.equals("right")) {
            iUserCol = iUserCol+1;
         }
         if (maze[iUserRow][iUserCol]==1) {
            System.out.println("you failed");
            playing = false;
         } else if (iUserRow==9 || iUserCol==9) {
            System.out.println("you won");
            playing = false;
         }
      }
      // TODO linked list part
      for (int a=0; a<10; a++) {
         for (int b=0; b<10; b++) {
            if (a==iUserRow && b==iUserCol) System.out.print("X");
            else System.out.print(maze[a][b]);
         }
         System.out.println();
      }
   }
}
