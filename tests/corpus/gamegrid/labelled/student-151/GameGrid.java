import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        Random rand = new Random();
        Scanner input = new Scanner(System.in);
        int[][] grid = new int[10][10];
        int iWallChance = 3;
        LinkedList list = new LinkedList();

        // make the maze
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (rand.nextInt(10) < iWallChance) {
                    grid[i][j] = 1;
                } else {
                    grid[i][j] = 0;
                }
            }
        }
        grid[0][0] = 0;

        int iUserRow = 0;
        int iUserCol = 0;
        boolean done = false;
        while (!done) {
            System.out.print("Down or right? (d/r): ");
            String ans = input.nextLine();
            if (ans.equalsIgnoreCase("d")) {
                iUserRow++;
            } else if (ans.equalsIgnoreCase("r")) {
                iUserCol++;
            } else {
                System.out.println("Please type d or r.");
                continue;
            }
            list.addHeadNode(iUserRow, iUserCol);
            if (grid[iUserRow][iUserCol] == 1) {
                System.out.println("You ran into a wall. You lose.");
                done = true;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("You got across, you win!");
                done = true;
            }
        }

        int moves = 0;
        while (list.headNode != null) {
            Node n = list.removeHeadNode();
            grid[n.xPosition][n.yPosition] = 3;
            moves++;
        }

        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == iUserRow && j == iUserCol) {
                    System.out.print("X ");
                } else {
                    System.out.print(grid[i][j] + " ");
                }
            }
            System.out.println();
        }
        System.out.println("Total moves: " + moves);
    }
}
