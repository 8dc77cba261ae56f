import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    private int rows = 10, cols = 10;
    private int[][] grid = new int[rows][cols];
    private int userRow = 0, userCol = 0;

    public void run() {
        fill();
        Scanner scan = new Scanner(System.in);
        LinkedList moves = new LinkedList();
        System.out.println("Get to the last row or column to win. A wall means game over!");
        boolean hitWall = false;
        boolean atEdge = false;
        while (!(hitWall || atEdge)) {
            System.out.println("Current position: row " + (userRow + 1) + ", column " + (userCol + 1));
            System.out.println("  [1] Move right\n  [2] Move down");
            while (!scan.hasNextInt()) {
                scan.next();
                System.out.println("Enter a number.");
            }
            int option = scan.nextInt();
            scan.nextLine();
            if (option == 1) userCol++;
            else if (option == 2) userRow++;
            else continue;
            moves.addHeadNode(userRow, userCol);
            hitWall = grid[userRow][userCol] == 1;
            atEdge = userRow == rows - 1 || userCol == cols - 1;
        }
        System.out.println(hitWall ? "Unfortunately you ran into a wall." : "You completed the maze!");
        int count = 0;
        System.out.print("Retracing:");
        while (moves.headNode != null) {
            Node n = moves.removeHeadNode();
            System.out.print(" (" + n.xPosition + "," + n.yPosition + ")");
            grid[n.xPosition][n.yPosition] = 4;
            count++;
        }
        System.out.println();
        System.out.print(this);
        System.out.println("Total number of moves: " + count);
    }

    private void fill() {
        Random r = new Random();
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < cols; j++)
                grid[i][j] = r.nextInt(rows) < 3 ? 1 : 0;
        grid[0][0] = 0;
    }

    @Override
    public String toString() {
        String s = "";
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++)
                s += (i == userRow && j == userCol ? "X" : grid[i][j]) + " ";
            s += "\n";
        }
        return s;
    }
}
