import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Scanner;

public class Board {
    public static final int NUM_TILES = 100;

    private String[] positions = new String[NUM_TILES];
    private int[] configuration = new int[NUM_TILES];
    private int playerTile = 0;
    private int computerTile = 0;

    /**
     * Builds the board.
     * @param source file with the jumps
     */
    public Board(String source) throws FileNotFoundException {
        ArrayList<String> lines = new ArrayList<>();
        Scanner input = new Scanner(new File(source));
        while (input.hasNext()) {
            lines.add(input.next());
        }
        input.close();
        for (String l : lines) {
            configuration[Integer.parseInt(l.split(",")[0])] = Integer.parseInt(l.split(",")[1]);
        }
        for (int t = 0; t < NUM_TILES; t++) {
            positions[t] = "";
        }
        positions[0] = "PC";
    }

    /** @return how many tiles */
    public int getBoardSize() {
        return NUM_TILES;
    }

    /** @return the player's tile */
    public int getPlayerPosition() {
        return playerTile;
    }

    /** @return the computer's tile */
    public int getComputerPosition() {
        return computerTile;
    }

    /** @param dice what was rolled */
    public void setPlayerPosition(int dice) {
        positions[playerTile] = positions[playerTile].replace("P", "");
        playerTile += dice;
        if (playerTile >= NUM_TILES) {
            System.out.println("Victory goes to the player!");
            System.exit(0);
        }
        if (configuration[playerTile] > 0) {
            playerTile = configuration[playerTile];
        }
        positions[playerTile] = "P" + positions[playerTile];
    }

    /** @param dice what was rolled */
    public void setComputerPosition(int dice) {
        positions[computerTile] = positions[computerTile].replace("C", "");
        computerTile += dice;
        if (computerTile >= NUM_TILES) {
            System.out.println("Victory goes to the computer!");
            System.exit(0);
        }
        if (configuration[computerTile] > 0) {
            computerTile = configuration[computerTile];
        }
        positions[computerTile] += "C";
    }

    /** Draws ten to a row. */
    public void printBoard() {
        for (int t = 0; t < NUM_TILES; t++) {
            System.out.printf("%02d%-4s", t, positions[t]);
            if (t % 10 == 9) {
                System.out.println();
            }
        }
    }
}
