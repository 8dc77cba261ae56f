import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        Random rand = new Random();
        Scanner in = new Scanner(System.in);
        int[][] grid = new int[10][10];
        int iWallChance = 3;
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (rand.nextInt(10) < iWallChance) grid[i][j] = 1;
                else grid[i][j] = 0;
            }
        }
        grid[0][0] = 0;
        int iUserRow = 0;
        int iUserCol = 0;
        boolean done = false;
        LinkedList list = new LinkedList();
        while (!done) {
            System.out.print("Which way (D = down, R = right)? ");
            String ans = in.nextLine().trim();
            if (ans.equalsIgnoreCase("d")) {
                iUserRow++;
            } else if (ans.equalsIgnoreCase("r")) {
                iUserCol++;
            } else {
                System.out.println("That's not one of the choices.");
                continue;
            }
            list.addHeadNode(iUserRow, iUserCol);
            if (grid[iUserRow][iUserCol] == 1) {
                System.out.println("Ouch, a wall. You lose.");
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
                if (i == iUserRow && j == iUserCol) System.out.print("X ");
                else System.out.print(grid[i][j] + " ");
            }
            System.out.println();
        }
        System.out.println("Moves: " + moves);
    }
}
