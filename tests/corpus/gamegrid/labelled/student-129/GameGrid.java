import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    private static final int WALL = 1;
    private static final int VISITED = 3;

    public void run() {
        var rand = new Random();
        var stdin = new Scanner(System.in);
        var list = new LinkedList();
        var grid = new int[10][10];
        for (var line : grid) {
            for (int i = 0; i < line.length; i++) {
                if (rand.nextInt(12) < 3) line[i] = WALL;
            }
        }
        grid[0][0] = 0;
        int row = 0;
        int col = 0;
        boolean gameOver = false;
        while (!gameOver) {
            System.out.print("Direction (down/right): ");
            var word = stdin.nextLine().strip();
            if ("down".equalsIgnoreCase(word)) {
                row++;
            } else if ("right".equalsIgnoreCase(word)) {
                col++;
            } else {
                System.out.println("Unknown direction.");
                continue;
            }
            list.addHeadNode(col, row);
            if (grid[row][col] == WALL) {
                System.out.println("That was a wall. You have lost.");
                gameOver = true;
            } else if (row == 9 || col == 9) {
                System.out.println("That was the edge. You have won.");
                gameOver = true;
            }
        }
        int moveCount = 0;
        while (!list.isEmpty()) {
            var node = list.removeHeadNode();
            grid[node.getX()][node.getY()] = VISITED;
            moveCount++;
        }
        System.out.println("\nFinal board");
        for (int r = 0; r < 10; r++) {
            for (int c = 0; c < 10; c++) {
                System.out.printf("%-2s", r == row && c == col ? "X" : grid[r][c]);
            }
            System.out.println();
        }
        System.out.printf("%d moves in total%n", moveCount);
    }
}
