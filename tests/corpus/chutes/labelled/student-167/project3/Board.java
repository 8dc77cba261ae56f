import java.nio.file.*;
import java.util.regex.*;

public class Board {
    private static final int ROWS = 10, COLS = 10;
    private static final int SIZE = ROWS * COLS;
    private final String[] grid = new String[SIZE];
    private final int[] shortcuts = new int[SIZE];
    private int plr, cmp;

    public Board(String level) throws Exception {
        Matcher m = Pattern.compile("(\\d+),(\\d+)").matcher(new String(Files.readAllBytes(Paths.get(level))));
        while (m.find()) shortcuts[Integer.parseInt(m.group(1))] = Integer.parseInt(m.group(2));
    }

    private int travel(int to, String tag) {
        if (to >= SIZE) {
            System.out.println(tag + " WINS!");
            System.exit(0);
        }
        if (shortcuts[to] == 0) return to;
        switch (Integer.signum(shortcuts[to] - to)) {
            case 1 -> System.out.println("(!) " + tag + " caught a ladder");
            case -1 -> System.out.println("(!) " + tag + " caught a chute");
        }
        return shortcuts[to];
    }

    public void setPlayerPosition(int dice) { plr = travel(plr + dice, "Player"); }
    public void setComputerPosition(int dice) { cmp = travel(cmp + dice, "Computer"); }
    public int getPlayerPosition() { return plr; }
    public int getComputerPosition() { return cmp; }
    public int getBoardSize() { return SIZE; }

    public void printBoard() {
        for (int r = 0; r < ROWS; r++) {
            for (int c = 0; c < COLS; c++) {
                int i = r * COLS + c;
                grid[i] = (i == plr ? "P" : " ") + (i == cmp ? "C" : " ");
                System.out.print("[" + grid[i] + "]");
            }
            System.out.println();
        }
    }
}
