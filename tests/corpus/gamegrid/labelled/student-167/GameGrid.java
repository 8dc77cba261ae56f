import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    private final Random random = new Random(100);
    private final Scanner scanner = new Scanner(System.in);

    public void run() {
        int[][] grid = createGrid();
        LinkedList moves = new LinkedList();
        int iUserRow = 0;
        int iUserCol = 0;
        boolean isOver = false;
        while (!isOver) {
            if (wantsDown()) {
                iUserRow++;
            } else {
                iUserCol++;
            }
            moves.addHeadNode(iUserRow, iUserCol);
            if (grid[iUserRow][iUserCol] == 1) {
                System.out.println("Dead end. You failed the maze.");
                isOver = true;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("Well done, you cleared the maze.");
                isOver = true;
            }
        }
        int tally = 0;
        while (!moves.isEmpty()) {
            Node move = moves.removeHeadNode();
            grid[move.getX()][move.getY()] = 4;
            tally++;
        }
        for (int r = 0; r < 10; r++) {
            for (int c = 0; c < 10; c++) {
                System.out.printf("%3s", (r == iUserRow && c == iUserCol) ? "X" : grid[r][c]);
            }
            System.out.println();
        }
        System.out.println("\nMove count: " + tally);
    }

    private boolean wantsDown() {
        String reply;
        do {
            System.out.print("D or R: ");
            reply = scanner.next().toUpperCase();
        }
        while (!reply.equals("D") && !reply.equals("R"));
        return reply.equals("D");
    }

    private int[][] createGrid() {
        int iWallChance = 20;
        int[][] result = new int[10][10];
        for (int r = 0; r < 10; r++) {
            for (int c = 0; c < 10; c++) {
                result[r][c] = random.nextInt(100) < iWallChance ? 1 : 0;
            }
        }
        result[0][0] = 0;
        return result;
    }
}
