import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    private final int[][] cells = new int[10][10];
    private final LinkedList trace = new LinkedList();
    private int iUserRow = 0;
    private int iUserCol = 0;

    public void run() {
        fill();
        try (Scanner sc = new Scanner(System.in)) {
            boolean over = false;
            while (!over) {
                display(false);
                System.out.print("Use s (down) or d (right), then Enter: ");
                String cmd = sc.nextLine();
                if (!cmd.matches("[sdSD]")) {
                    System.err.println("Bad key: " + cmd);
                    continue;
                }
                if (cmd.equalsIgnoreCase("s")) iUserRow++;
                else iUserCol++;
                trace.addHeadNode(iUserRow, iUserCol);
                over = onWall() || onEdge();
            }
        }
        System.out.println();
        if (onWall()) {
            System.out.println(">>> BOOM! You stepped on a mine and lost <<<");
        } else {
            System.out.println(">>> You survived the minefield and won <<<");
        }
        int moveCount = 0;
        while (trace.size() != 0) {
            Node n = trace.removeHeadNode();
            cells[n.getX()][n.getY()] = 3;
            moveCount++;
        }
        display(true);
        System.out.println("Total moves made: " + moveCount);
    }

    private boolean onWall() {
        return cells[iUserRow][iUserCol] == 1;
    }

    private boolean onEdge() {
        return iUserRow == 9 || iUserCol == 9;
    }

    private void fill() {
        Random rand = new Random();
        for (int r = 0; r < 10; r++) {
            for (int c = 0; c < 10; c++) {
                cells[r][c] = rand.nextInt(6) == 5 ? 1 : 0;
            }
        }
        cells[0][0] = 0;
    }

    // mines stay secret until the end
    private void display(boolean reveal) {
        for (int r = 0; r < 10; r++) {
            for (int c = 0; c < 10; c++) {
                if (r == iUserRow && c == iUserCol) System.out.print("X ");
                else if (reveal) System.out.print(cells[r][c] + " ");
                else System.out.print("? ");
            }
            System.out.println();
        }
    }
}
