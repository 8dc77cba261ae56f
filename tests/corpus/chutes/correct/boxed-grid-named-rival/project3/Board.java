import java.io.File;
import java.util.Scanner;

public class Board {
    static final int TOTAL = 20;
    static final int COLS = 5;
    String[] positions = new String[TOTAL];
    String[][] grid = new String[TOTAL / COLS][COLS];
    int[] configuration = new int[TOTAL];
    int playerLoc = 0;
    int computerLoc = 0;

    public Board(String f) {
        try {
            Scanner sc = new Scanner(new File(f));
            while (sc.hasNext()) {
                String[] two = sc.next().split(",");
                configuration[Integer.parseInt(two[0])] = Integer.parseInt(two[1]);
            }
        } catch (Exception e) {
            e.printStackTrace();
        }
        redo();
    }

    void redo() {
        for (int i = 0; i < TOTAL; i++) {
            positions[i] = "";
            if (i == playerLoc) positions[i] = "P";
            if (i == computerLoc) positions[i] = "C";
            if (i == playerLoc && i == computerLoc) positions[i] = "P C";
            grid[i / COLS][i % COLS] = positions[i];
        }
    }

    public int getBoardSize() { return TOTAL; }
    public int getPlayerPosition() { return playerLoc; }
    public int getComputerPosition() { return computerLoc; }

    public void printBoard() {
        String edge = "+-----".repeat(COLS) + "+";
        for (int r = 0; r < grid.length; r++) {
            System.out.println(edge);
            for (int c = 0; c < COLS; c++) {
                System.out.printf("| %-4s", grid[r][c]);
            }
            System.out.println("|");
        }
        System.out.println(edge);
    }

    public void setPlayerPosition(int dice) {
        playerLoc += dice;
        if (playerLoc >= TOTAL) {
            System.out.println("Hero is victorious!");
            System.exit(0);
        }
        int dest = configuration[playerLoc];
        if (dest != 0) {
            System.out.println(dest > playerLoc ? "Hero climbs up to " + dest : "Hero slides down to " + dest);
            playerLoc = dest;
        }
        redo();
    }

    public void setComputerPosition(int dice) {
        computerLoc += dice;
        if (computerLoc >= TOTAL) {
            System.out.println("Gizmotron is victorious!");
            System.exit(0);
        }
        int dest = configuration[computerLoc];
        if (dest != 0) {
            System.out.println(dest > computerLoc ? "Gizmotron climbs up to " + dest : "Gizmotron slides down to " + dest);
            computerLoc = dest;
        }
        redo();
    }
}
