import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        int[][] maze = new int[10][10];
        Random number = new Random();
        int iWallChance = 3;
        for (int[] row : maze) {
            for (int cell : row) {
                if (number.nextInt(10) < iWallChance) {
                    cell = 1;
                } else {
                    cell = 0;
                }
            }
        }
        maze[0][0] = 0;
        Scanner answer = new Scanner(System.in);
        LinkedList linked = new LinkedList();
        int iUserRow = 0;
        int iUserCol = 0;
        boolean exitLoop = false;
        while (!exitLoop) {
            System.out.println("Down = 1");
            System.out.println("Right = 2");
            int choice = answer.nextInt();
            if (choice == 1) {
                iUserRow++;
            } else if (choice == 2) {
                iUserCol++;
            }
            linked.addHeadNode(iUserRow, iUserCol);
            if (maze[iUserRow][iUserCol] == 1) {
                System.out.println("You Failed!");
                exitLoop = true;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("You Won!");
                exitLoop = true;
            }
        }
        int playerMoves = 1;
        while (linked.headNode != null) {
            Node node = linked.removeHeadNode();
            maze[node.xPosition][node.yPosition] = 3;
            playerMoves++;
        }
        for (int x = 0; x < 10; x++) {
            for (int y = 0; y < 10; y++) {
                if (x == iUserRow && y == iUserCol) {
                    System.out.print("X ");
                } else {
                    System.out.print(maze[x][y] + " ");
                }
            }
            System.out.println();
        }
        System.out.println("Player Moves: " + playerMoves);
    }
}
