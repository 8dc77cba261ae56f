import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        Random r = new Random();
        int[][] grid = new int[10][10];
        int iWallChance = 3;
        for (int x = 0; x < 10; x++) {
            for (int y = 0; y < 10; y++) {
                if (r.nextInt(10) < iWallChance) {
                    grid[x][y] = 1;
                } else {
                    grid[x][y] = 0;
                }
            }
        }
        grid[0][0] = 0;
        int iUserRow = 0;
        int iUserCol = 0;
        boolean exit = false;

        System.out.println("Welcome to my grid game");
        for (int x = 0; x < 10; x++) {
            for (int y = 0; y < 10; y++) {
                System.out.print(grid[x][y] + " ");
            }
            System.out.println();
        }

        // ran out of time, could not get the loop to stop
        // while (exit = false) {
        //     System.out.println("down or right");
        // }
    }
}
