import java.io.File;
import java.io.FileNotFoundException;
import java.util.Arrays;
import java.util.Scanner;

/**
 * The game board. Drawn like the real one, with 1 in the bottom left corner
 * and the rows going back and forth.
 */
public class Board {
    private static final int BOARD_SIZE = 100;
    private static final int PER_ROW = 10;

    private String[] positions = new String[BOARD_SIZE + 1];
    private int[] configuration = new int[BOARD_SIZE + 1];
    private int playerIndex;
    private int computerIndex;

    public Board(String fileName) throws FileNotFoundException {
        for (int i = 0; i <= BOARD_SIZE; i++) {
            configuration[i] = i; // a normal square leads to itself
        }
        try (Scanner in = new Scanner(new File(fileName))) {
            in.useDelimiter("[,\\s]+");
            while (in.hasNextInt()) {
                int from = in.nextInt();
                configuration[from] = in.nextInt();
            }
        }
        playerIndex = 0;
        computerIndex = 0;
        placeTokens();
    }

    public int getBoardSize() {
        return BOARD_SIZE;
    }

    public int getPlayerPosition() {
        return playerIndex;
    }

    public int getComputerPosition() {
        return computerIndex;
    }

    public void setPlayerPosition(int dice) {
        playerIndex = resolve("Player", playerIndex + dice);
        placeTokens();
    }

    public void setComputerPosition(int dice) {
        computerIndex = resolve("Computer", computerIndex + dice);
        placeTokens();
    }

    /** Works out where a token really ends up. Does not return if it won. */
    private int resolve(String who, int square) {
        if (square > BOARD_SIZE) {
            System.out.println(who + " crosses the finish line first. Better luck next time, "
                    + (who.equals("Player") ? "Computer" : "Player") + ".");
            System.exit(0);
        }
        int end = configuration[square];
        if (end != square) {
            System.out.printf("   %s: %s at %d leads to %d%n", who, end > square ? "ladder" : "chute", square, end);
        }
        return end;
    }

    private void placeTokens() {
        Arrays.fill(positions, "");
        positions[playerIndex] = "P";
        positions[computerIndex] = playerIndex == computerIndex ? "P,C" : "C";
    }

    public void printBoard() {
        for (int row = (BOARD_SIZE - 1) / PER_ROW; row >= 0; row--) {
            for (int col = 0; col < PER_ROW; col++) {
                int n = row * PER_ROW + (row % 2 == 0 ? col + 1 : PER_ROW - col);
                if (n > BOARD_SIZE) {
                    System.out.print("     ");
                } else {
                    System.out.printf("%5s", positions[n].isEmpty() ? n : positions[n]);
                }
            }
            System.out.println(row % 2 == 0 ? "  -->" : "  <--");
        }
        System.out.println("START " + positions[0]);
    }
}
