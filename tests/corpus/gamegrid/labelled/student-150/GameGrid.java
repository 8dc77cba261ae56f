import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    int iWallChance;
    int[][] grid = new int[10][10];

    public GameGrid() {
        int iWallChance = 3;
    }

    public void run() {
        Random rand = new Random();
        Scanner get = new Scanner(System.in);
        for (int a = 0; a < 10; a++) {
            for (int b = 0; b < 10; b++) {
                if (rand.nextInt(10) < iWallChance) grid[a][b] = 1;
                else grid[a][b] = 0;
            }
        }
        grid[0][0] = 0;
        int iUserRow = 0, iUserCol = 0;
        boolean stop = false;
        while (!stop) {
            System.out.println("Are you going down or right? d/r");
            String going = get.next();
            if (going.equals("d")) iUserRow++;
            if (going.equals("r")) iUserCol++;
            if (grid[iUserRow][iUserCol] == 1) {
                System.out.println("Failed");
                stop = true;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("Winner winner");
                stop = true;
            }
        }
        for (int a = 0; a < 10; a++) {
            for (int b = 0; b < 10; b++) {
                if (a == iUserRow && b == iUserCol) System.out.print("X ");
                else System.out.print(grid[a][b] + " ");
            }
            System.out.println();
        }
        System.out.println("Moves: " + (iUserRow + iUserCol));
        // linked list goes here
    }
}
