import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Board {
    enum Side { PLAYER, COMPUTER }

    private static final int GOAL = 100;
    private final String[] positions = new String[GOAL + 1];
    private final int[] configuration = new int[GOAL + 1];
    private final int[] at = new int[Side.values().length];

    public Board(String name) {
        try {
            Matcher m = Pattern.compile("(\\d+),(\\d+)").matcher(new String(Files.readAllBytes(Paths.get(name))));
            while (m.find())
                configuration[Integer.parseInt(m.group(1))] = Integer.parseInt(m.group(2));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int getBoardSize() { return GOAL; }
    public int getPlayerPosition() { return at[Side.PLAYER.ordinal()]; }
    public int getComputerPosition() { return at[Side.COMPUTER.ordinal()]; }
    public void setPlayerPosition(int dice) { play(Side.PLAYER, dice); }
    public void setComputerPosition(int dice) { play(Side.COMPUTER, dice); }

    private void play(Side side, int dice) {
        int k = side.ordinal();
        at[k] = Math.min(GOAL, at[k] + dice);
        int jump = configuration[at[k]];
        if (jump > 0) {
            System.out.println("[" + side + "] " + (jump > at[k] ? "ladder" : "chute") + " " + at[k] + " to " + jump);
            at[k] = jump;
        }
        if (at[k] >= GOAL) {
            System.out.println("[" + side + "] wins");
            printBoard();
            System.exit(0);
        }
    }

    public void printBoard() {
        for (int i = 0; i <= GOAL; i++) {
            boolean p = i == getPlayerPosition(), c = i == getComputerPosition();
            positions[i] = p && c ? "P,C" : p ? "P" : c ? "C" : "";
            System.out.format("%3d|%-3s ", i, positions[i]);
            if (i % 12 == 11 || i == GOAL) System.out.println();
        }
    }
}
