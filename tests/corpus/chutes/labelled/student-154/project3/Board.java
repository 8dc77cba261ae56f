import java.io.IOException;
import java.nio.file.*;
import java.util.Arrays;

public class Board {
    private static final int SIZE = 100;
    private final String[] positions = new String[SIZE + 1];
    private final int[] configuration = new int[SIZE + 1];
    private int playerIdx, computerIdx;

    public Board(String configPath) {
        Arrays.setAll(configuration, i -> i);
        try {
            Files.lines(Paths.get(configPath))
                 .filter(l -> l.contains(","))
                 .map(l -> l.split(","))
                 .forEach(a -> configuration[Integer.parseInt(a[0].trim())] = Integer.parseInt(a[1].trim()));
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
    }

    public int getBoardSize() { return SIZE; }
    public int getPlayerPosition() { return playerIdx; }
    public int getComputerPosition() { return computerIdx; }

    public void setPlayerPosition(int dice) {
        if (playerIdx + dice > SIZE) finish("Player");
        playerIdx = configuration[playerIdx + dice];
    }

    public void setComputerPosition(int dice) {
        if (computerIdx + dice > SIZE) finish("Computer");
        computerIdx = configuration[computerIdx + dice];
    }

    private void finish(String s) {
        System.out.println(s + " reached the end and wins.");
        System.exit(0);
    }

    public void printBoard() {
        Arrays.fill(positions, "");
        positions[playerIdx] += "P";
        positions[computerIdx] += playerIdx == computerIdx ? "/C" : "C";
        String bar = "+-------".repeat(10) + "+";
        for (int i = 0; i <= SIZE; i++) {
            if (i % 10 == 0) System.out.print((i == 0 ? "" : "|\n") + bar + "\n");
            System.out.printf("|%3d %-3s", i, positions[i]);
        }
        System.out.println("|");
    }
}
