import java.io.*;

public class Board {
    final static int SPACES = 40;
    static boolean DEBUG = true; //turn off before submitting

    String[][] positions2D;
    String[] positions = new String[SPACES];
    int[] configuration = new int[SPACES];
    int playerRow, playerCol, compRow, compCol;

    public Board(String f) {
        try {
            StreamTokenizer st = new StreamTokenizer(new FileReader(f));
            int first = -1;
            while (st.nextToken() != StreamTokenizer.TT_EOF) {
                if (st.ttype == StreamTokenizer.TT_NUMBER) {
                    if (first == -1) {
                        first = (int) st.nval;
                    } else {
                        configuration[first] = (int) st.nval;
                        first = -1;
                    }
                }
            }
        } catch (IOException e) {
            System.out.println("cant read it");
        }
        if (DEBUG) System.out.println("DEBUG config=" + java.util.Arrays.toString(configuration));
    }

    public int getBoardSize() { return SPACES; }
    public int getPlayerPosition() { return playerRow * 10 + playerCol; }
    public int getComputerPosition() { return compRow * 10 + compCol; }

    public void setPlayerPosition(int dice) {
        System.out.print("Player hops:");
        for (int hop = 0; hop < dice; hop++) {
            playerCol++;
            if (playerCol == 10) { playerCol = 0; playerRow++; }
            System.out.print(" " + getPlayerPosition());
            if (getPlayerPosition() == SPACES) {
                System.out.println();
                System.out.println("Player crosses the finish line and wins!");
                System.exit(0);
            }
        }
        System.out.println();
        int dest = configuration[getPlayerPosition()];
        if (DEBUG) System.out.println("DEBUG row=" + playerRow + " col=" + playerCol + " lookup=" + dest);
        if (dest != 0) {
            if (dest > getPlayerPosition()) System.out.println("Player goes up the ladder ^^^");
            else System.out.println("Player goes down the shoot vvv");
            playerRow = dest / 10;
            playerCol = dest % 10;
        }
        System.out.println("Player stops at " + getPlayerPosition());
        printBoard();
    }

    public void setComputerPosition(int dice) {
        System.out.print("Computer hops:");
        for (int hop = 0; hop < dice; hop++) {
            compCol++;
            if (compCol == 10) { compCol = 0; compRow++; }
            System.out.print(" " + getComputerPosition());
            if (getComputerPosition() == SPACES) {
                System.out.println();
                System.out.println("Computer crosses the finish line and wins!");
                System.exit(0);
            }
        }
        System.out.println();
        int dest = configuration[getComputerPosition()];
        if (DEBUG) System.out.println("DEBUG row=" + compRow + " col=" + compCol + " lookup=" + dest);
        if (dest != 0) {
            if (dest > getComputerPosition()) System.out.println("Computer goes up the ladder ^^^");
            else System.out.println("Computer goes down the shoot vvv");
            compRow = dest / 10;
            compCol = dest % 10;
        }
        System.out.println("Computer stops at " + getComputerPosition());
        printBoard();
    }

    public void printBoard() {
        positions2D = new String[SPACES / 10][10];
        positions2D[playerRow][playerCol] = "P ";
        positions2D[compRow][compCol] = positions2D[compRow][compCol] == null ? " C" : "PC";
        for (int r = positions2D.length - 1; r > -1; r--) {
            for (int c = 0; c < 10; c++) {
                positions[r * 10 + c] = positions2D[r][c] == null ? "  " : positions2D[r][c];
                System.out.print("[" + positions[r * 10 + c] + "]");
            }
            System.out.println();
        }
    }
}
