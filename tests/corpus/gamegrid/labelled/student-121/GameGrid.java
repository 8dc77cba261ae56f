import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        int[][] grid = new int[10][10];
        int iWallChance = 3;
        Random rand = new Random();
        for (int row = 0; row < 10; row++) {
            for (int col = 0; col < 10; col++) {
                if (rand.nextInt(10) < iWallChance) {
                    grid[row][col] = 1;
                }
            }
        }
        grid[0][0] = 0;
        for (int row = 0; row < 10; row++) {
            for (int col = 0; col < 10; col++) {
                System.out.print(grid[row][col] + " ");
            }
            System.out.println();
        }
        int iUserRow = 0;
        int iUserCol = 0;
        Scanner sc = new Scanner(System.in);
        System.out.println("Down or right?");
        String answer = sc.nextLine();
        System.out.println("You picked " + answer);
        // TODO while loop, ran out of time
    }
}
