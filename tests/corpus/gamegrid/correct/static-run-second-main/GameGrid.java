import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    static int[][] grid = new int[10][10];
    static int iUserRow = 0;
    static int iUserCol = 0;
    static LinkedList list = new LinkedList();

    // lets me start the game from this file too
    public static void main(String[] args) {
        run();
    }

    public static void run() {
        SecureRandom secure = new SecureRandom();
        int iWallChance = 5;
        for (int i = 0; i < grid.length; i++) {
            for (int j = 0; j < grid.length; j++) {
                grid[i][j] = secure.nextInt(100) <= iWallChance ? 1 : 0;
            }
        }
        grid[0][0] = 0;

        Scanner scanner = new Scanner(System.in);
        String result = "";
        while (result.isEmpty()) {
            System.out.println("Which way? D = down, R = right");
            char c = scanner.next().charAt(0);
            if (c == 'D') {
                iUserRow++;
            } else if (c == 'R') {
                iUserCol++;
            } else {
                System.out.println("Use capital letters.");
                continue;
            }
            list.addHeadNode(iUserRow, iUserCol);
            if (grid[iUserRow][iUserCol] == 1) {
                result = "Oh no, you hit a wall!";
            } else if (iUserRow == 9 || iUserCol == 9) {
                result = "Congrats, you got to the other side!";
            }
        }
        scanner.close();

        int counter = 0;
        grid[0][0] = 9;
        while (list.headNode != null) {
            Node temp = list.removeHeadNode();
            grid[temp.xPosition][temp.yPosition] = 9;
            counter++;
        }
        for (int r = 0; r < 10; r++) {
            for (int c = 0; c < 10; c++) {
                if (r == iUserRow && c == iUserCol) {
                    System.out.print("X");
                } else {
                    System.out.print(grid[r][c] + " ");
                }
            }
            System.out.println();
        }
        System.out.println(result + " Moves: " + counter);
    }
}
