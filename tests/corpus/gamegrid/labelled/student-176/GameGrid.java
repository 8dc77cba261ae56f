import java.util.InputMismatchException;
import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    private static final int OPEN = 0;
    private static final int WALL = 1;
    private static final int SEEN = 3;
    private static final int LAST = 9;

    /** Plays one game from start to finish. */
    public void run() {
        Scanner stdin = new Scanner(System.in);
        Random source = new Random();
        int[][] squares = new int[LAST + 1][LAST + 1];
        for (int r = 0; r <= LAST; r++) {
            for (int c = 0; c <= LAST; c++) {
                if (r == 0 && c == 0) {
                    squares[r][c] = OPEN;
                } else {
                    squares[r][c] = source.nextInt(3) == 1 ? WALL : OPEN;
                }
            }
        }

        LinkedList record = new LinkedList();
        int userRow = 0;
        int userCol = 0;
        boolean finished = false;
        while (!finished) {
            int option = ask(stdin);
            if (option == 1) {
                userCol++;
            } else {
                userRow++;
            }
            record.addHeadNode(userRow, userCol);
            finished = squares[userRow][userCol] == WALL || userRow == LAST || userCol == LAST;
        }
        boolean lost = squares[userRow][userCol] == WALL;

        int total = 0;
        while (record.getHeadNode() != null) {
            Node entry = record.removeHeadNode();
            squares[entry.getX()][entry.getY()] = SEEN;
            total++;
        }
        System.out.println("\n----- Results -----");
        System.out.println("Outcome: " + (lost ? "LOSS" : "WIN"));
        System.out.println("Moves:   " + total);
        System.out.println("Ended at row " + userRow + ", column " + userCol);
        for (int r = 0; r <= LAST; r++) {
            for (int c = 0; c <= LAST; c++) {
                System.out.printf("%-2s", r == userRow && c == userCol ? "X" : Integer.toString(squares[r][c]));
            }
            System.out.println();
        }
    }

    /** Repeats the menu until the answer is usable. */
    private int ask(Scanner stdin) {
        while (true) {
            System.out.print("1. Move right\n2. Move down\nSelection: ");
            try {
                int n = stdin.nextInt();
                if (n == 1 || n == 2) {
                    return n;
                }
            } catch (InputMismatchException e) {
                stdin.nextLine();
            }
            System.out.println("Only 1 or 2 please.");
        }
    }
}
