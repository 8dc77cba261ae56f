import java.nio.file.Files;
import java.nio.file.Path;

public class Board {
    static final int TILES = 50;
    String[] tiles = new String[TILES + 1];
    Integer[] links = new Integer[TILES + 1];
    int p1, p2;

    public Board(String file) throws java.io.IOException {
        String[] nums = Files.readString(Path.of(file)).trim().split("\\D+");
        for (int i = 0; i + 1 < nums.length; i += 2)
            links[Integer.parseInt(nums[i])] = Integer.parseInt(nums[i + 1]);
    }

    int land(int n, String name) {
        if (n >= TILES) {
            System.out.println("=====================\n  WINNER: " + name + "\n=====================");
            System.exit(0);
        }
        if (links[n] == null) return n;
        int diff = links[n] - n;
        System.out.println(diff > 0 ? name + " gains " + diff + " tiles on a ladder" : name + " loses " + -diff + " tiles on a chute");
        return links[n];
    }

    public void setPlayerPosition(int dice) { p1 = land(p1 + dice, "PLAYER"); }
    public void setComputerPosition(int dice) { p2 = land(p2 + dice, "COMPUTER"); }
    public int getPlayerPosition() { return p1; }
    public int getComputerPosition() { return p2; }
    public int getBoardSize() { return TILES; }

    public void printBoard() {
        for (int i = 0; i <= TILES; i++) tiles[i] = String.valueOf(i);
        tiles[p1] = "*P*";
        tiles[p2] = p1 == p2 ? "*P&C*" : "*C*";
        for (int i = 0; i <= TILES; i++) {
            System.out.printf("%6s", tiles[i]);
            if (i % 10 == 9 || i == TILES) System.out.println();
        }
    }
}
