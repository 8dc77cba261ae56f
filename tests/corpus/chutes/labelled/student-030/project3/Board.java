import java.util.Scanner;
import java.io.File;

public class Board {
    static final int BOARDSIZE = 100;
    static String[] positions = new String[BOARDSIZE + 1];
    static int[] configuration = new int[BOARDSIZE + 1];
    static int p;
    static int c;
    static String news = "";   // Game prints this

    public Board(String txt) {
        p = 0; c = 0;
        for (int x = 0; x <= BOARDSIZE; x++) { positions[x] = ""; configuration[x] = 0; }
        positions[0] = "P,C";
        try {
            Scanner s = new Scanner(new File(txt));
            while (s.hasNextLine()) {
                String l = s.nextLine();
                if (l.length() > 2) {
                    configuration[Integer.parseInt(l.split(",")[0])] = Integer.parseInt(l.split(",")[1]);
                }
            }
        } catch (Exception e) {
            System.out.println("file problem " + e);
        }
    }

    public static int getBoardSize() { return BOARDSIZE; }
    public static int getPlayerPosition() { return p; }
    public static int getComputerPosition() { return c; }

    public static void setPlayerPosition(int dice) {
        news = "";
        positions[p] = "";
        p = p + dice;
        if (p >= BOARDSIZE) Game.finish("Player");
        if (configuration[p] != 0) {
            if (configuration[p] > p) news = " and climbed a ladder"; else news = " and fell down a chute";
            p = configuration[p];
        }
        positions[c] = "C";
        positions[p] = "P";
        if (p == c) positions[p] = "P,C";
    }

    public static void setComputerPosition(int dice) {
        news = "";
        positions[c] = "";
        c = c + dice;
        if (c >= BOARDSIZE) Game.finish("Computer");
        if (configuration[c] != 0) {
            if (configuration[c] > c) news = " and climbed a ladder"; else news = " and fell down a chute";
            c = configuration[c];
        }
        positions[c] = "C";
        positions[p] = "P";
        if (p == c) positions[p] = "P,C";
    }

    public static void printBoard() {
        String[][] grid = new String[BOARDSIZE / 20][20];
        int count = 0;
        for (int r = 0; r < grid.length; r++) {
            for (int col = 0; col < 20; col++) {
                grid[r][col] = positions[count].equals("") ? "___" : positions[count];
                count++;
            }
        }
        for (String[] r : grid) {
            for (String cell : r) System.out.printf("%-4s", cell);
            System.out.println();
        }
    }
}
