import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    private static final String GREEN = "\u001B[32m";
    private static final String RED = "\u001B[31m";
    private static final String RESET = "\u001B[0m";

    public void run() {
        Random random = new Random();
        int[][] grid = new int[10][];
        for (int i = 0; i < 10; i++) {
            grid[i] = random.ints(10, 0, 10).map(v -> v < 2 ? 1 : 0).toArray();
        }
        grid[0][0] = 0;
        LinkedList path = new LinkedList();
        int row = 0, col = 0;
        try (Scanner in = new Scanner(System.in)) {
            System.out.println("Type one move per line: d (down) or r (right).");
            while (in.hasNextLine()) {
                String move = in.nextLine().trim();
                if (!move.matches("[dDrR]")) {
                    System.err.println("Bad move: " + move);
                    continue;
                }
                if (move.equalsIgnoreCase("d")) row++; else col++;
                path.addHeadNode(row, col);
                if (grid[row][col] == 1) {
                    System.out.println(RED + "You lost!" + RESET);
                    break;
                }
                if (row == 9 || col == 9) {
                    System.out.println(GREEN + "You won!" + RESET);
                    break;
                }
                System.out.println("Clear. Next?");
            }
        }
        int moves = 0;
        while (!path.isEmpty()) {
            Node n = path.removeHeadNode();
            grid[n.getX()][n.getY()] = 3;
            moves++;
        }
        for (int i = 0; i < 10; i++) {
            String[] out = new String[10];
            for (int j = 0; j < 10; j++) {
                out[j] = String.valueOf(grid[i][j]);
                if (i == row && j == col) out[j] = RED + "X" + RESET;
                else if (grid[i][j] == 3) out[j] = GREEN + out[j] + RESET;
            }
            System.out.println(String.join(" ", out));
        }
        System.out.println("Moves used: " + moves);
    }
}
