import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;

public class Board {

    private final int BOARD_SIZE = 100;
    private final int WIDTH = 10;
    private final String[] positions = new String[BOARD_SIZE];
    private final int[] configuration = new int[BOARD_SIZE];
    private int playerIndex = 0;
    private int computerIndex = 0;

    public Board(String configFile) {
        for (int i = 0; i < BOARD_SIZE; i++) {
            configuration[i] = i; // normal squares lead to themselves
        }
        try (BufferedReader br = new BufferedReader(new FileReader(configFile))) {
            for (String line = br.readLine(); line != null; line = br.readLine()) {
                if (line.isBlank()) continue;
                String[] t = line.split(",");
                configuration[Integer.parseInt(t[0].trim())] = Integer.parseInt(t[1].trim());
            }
        } catch (IOException ex) {
            System.err.println("Could not open " + configFile);
            System.exit(1);
        }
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

    private int resolve(String name, int square) {
        if (square >= BOARD_SIZE) {
            System.out.println("*** GAME OVER ***");
            System.out.println("Winner:");
            System.out.println("    " + name);
            System.exit(0);
        }
        int dest = configuration[square];
        if (dest != square) {
            System.out.printf("%s: %s %d -> %d%n", name, dest > square ? "LADDER" : "CHUTE", square, dest);
        }
        return dest;
    }

    private void placeTokens() {
        java.util.Arrays.fill(positions, "");
        positions[computerIndex] = "C";
        positions[playerIndex] = playerIndex == computerIndex ? "P,C" : "P";
    }

    /** Every row takes three lines: square numbers, shortcuts, tokens. */
    public void printBoard() {
        String rule = "+------".repeat(WIDTH) + "+";
        for (int first = 0; first < BOARD_SIZE; first += WIDTH) {
            String nums = "", cuts = "", toks = "";
            for (int i = first; i < first + WIDTH; i++) {
                String cut = "";
                if (configuration[i] > i) cut = "L" + configuration[i];
                if (configuration[i] < i) cut = "C" + configuration[i];
                nums += String.format("|%-6d", i);
                cuts += String.format("|%6s", cut);
                toks += String.format("| %-5s", positions[i]);
            }
            System.out.println(rule + "\n" + nums + "|\n" + cuts + "|\n" + toks + "|");
        }
        System.out.println(rule);
        System.out.println("Key: P = player, C = computer, L## = ladder to ##, C## = chute to ##");
    }
}
