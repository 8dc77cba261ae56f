import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

public class Board {
    private static final int SIZE = 100;
    private final String[] positions = new String[SIZE];
    private final Integer[] configuration = new Integer[SIZE];
    private final Piece player = new Piece("Player");
    private final Piece computer = new Piece("Computer");

    public Board(String file) throws IOException {
        Files.lines(Path.of(file))
             .filter(l -> l.contains(","))
             .map(l -> l.split(","))
             .forEach(a -> configuration[Integer.parseInt(a[0])] = Integer.parseInt(a[1]));
        place();
    }

    public int getBoardSize() { return SIZE; }
    public int getPlayerPosition() { return player.square; }
    public int getComputerPosition() { return computer.square; }
    public void setPlayerPosition(int dice) { step(player, dice); }
    public void setComputerPosition(int dice) { step(computer, dice); }

    private void step(Piece p, int dice) {
        p.square += dice;
        if (p.square >= SIZE) {
            System.out.println(">> " + p.name + " crosses the finish line and wins");
            System.exit(0);
        }
        Integer target = configuration[p.square];
        if (target != null) {
            System.out.println(">> " + p.name + ": " + (target < p.square ? "chute" : "ladder") + " (" + p.square + " => " + target + ")");
            p.square = target;
        }
        place();
    }

    private void place() {
        Arrays.fill(positions, "");
        if (player.square == computer.square) {
            positions[player.square] = "P,C";
            return;
        }
        positions[player.square] = "P";
        positions[computer.square] = "C";
    }

    @Override
    public String toString() {
        var sb = new StringBuilder();
        for (int i = 0; i < SIZE; i++) {
            if (i % 10 == 0) sb.append(String.format("%2d-%2d ", i, i + 9));
            sb.append(String.format("[%3s]", positions[i]));
            if (i % 10 == 9) sb.append('\n');
        }
        return sb.toString();
    }

    public void printBoard() {
        System.out.println(this);
    }
}
