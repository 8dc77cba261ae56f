import java.io.File;
import java.util.Scanner;

public class Board {
    public static final int ROWS = 10;
    public static final int COLS = 10;
    public static final int SIZE = ROWS * COLS;
    String[] positions = new String[SIZE + 1];
    int[] configuration = new int[SIZE + 1];
    int pIndex, cIndex;

    public Board(String file) throws Exception {
        read(new Scanner(new File(file)));
        for (int i = 0; i <= SIZE; i++) positions[i] = "";
        positions[0] = "P,C";
    }

    // no loop needed!
    private void read(Scanner s) {
        if (!s.hasNext()) return;
        String[] n = s.next().split(",");
        configuration[Integer.parseInt(n[0])] = Integer.parseInt(n[1]);
        read(s);
    }

    public int getBoardSize() { return SIZE; }
    public int getPlayerPosition() { return pIndex; }
    public int getComputerPosition() { return cIndex; }

    public void setPlayerPosition(int dice) { go('P', dice); }
    public void setComputerPosition(int dice) { go('C', dice); }

    private void go(char who, int dice) {
        String[] words = {"zero", "one", "two", "three", "four", "five", "six"};
        String label = who == 'P' ? "\uD83D\uDE00 Player" : "\uD83E\uDD16 Computer";
        int from = who == 'P' ? pIndex : cIndex;
        int to = from + dice;
        String story = label + " rolled " + dice;
        if (dice > 0 && dice < 7) story += " (" + words[dice] + ")";
        story += ": " + from + " + " + dice + " = " + to;
        if (to > SIZE) {
            System.out.println(story + ", which is off the board, so that's the win! \uD83C\uDF89");
            System.exit(0);
        }
        if (configuration[to] != 0) {
            story += configuration[to] > to ? ", bottom of a ladder" : ", top of a chute";
            to = configuration[to];
            story += ", ends up on " + to;
        }
        System.out.println(story);
        if (who == 'P') pIndex = to; else cIndex = to;
        positions[from] = "";
        positions[pIndex] = "P";
        positions[cIndex] = cIndex == pIndex ? "P,C" : "C";
    }

    public void printBoard() {
        System.out.println("start: " + (positions[0].isEmpty() ? "\u2B1C" : positions[0]));
        printFrom(1);
        System.out.println();
    }

    private void printFrom(int i) {
        if (i > SIZE) return;
        if (positions[i].isEmpty()) System.out.print("\u2B1C ");
        else System.out.print(positions[i] + " ");
        if (i % COLS == 0) System.out.println("  <- " + (i - COLS + 1) + " to " + i);
        printFrom(i + 1);
    }
}
