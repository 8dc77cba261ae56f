import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public static void main(String[] args) {
        Random rand = new Random();
        Scanner keyboard = new Scanner(System.in);
        int[][] maze = new int[10][10];
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                maze[i][j] = rand.nextInt(2);
            }
        }
        maze[0][0] = 0;
        int row = 0, col = 0, tries = 0;
        while (true) {
            System.out.println("Type 1 for right and 2 for down.");
            int n = keyboard.nextInt();
            maze[row][col] = 3;
            if (n == 1) {
                col++;
            } else {
                row++;
            }
            tries++;
            if (maze[row][col] == 1) {
                System.out.println("Wrong way, you lose the game.");
                break;
            }
            if (row == 9 || col == 9) {
                System.out.println("You win the game.");
                break;
            }
        }
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == row && j == col) {
                    System.out.print("X ");
                } else {
                    System.out.print(maze[i][j] + " ");
                }
            }
            System.out.println();
        }
        System.out.println("Moves it took: " + tries);
    }
}
