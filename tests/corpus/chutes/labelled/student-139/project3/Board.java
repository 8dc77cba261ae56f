import java.io.*;

public class Board {
    /* number of spaces */
    private static final int SPACES = 100;
    private String[] positions = new String[SPACES + 1];
    private int[] configuration = new int[SPACES + 1];
    private int playerSpace, computerSpace;

    public Board(String fileName) {
        load(new File(fileName));
        redo();
    }

    private void load(File f) {
        try (BufferedReader b = new BufferedReader(new FileReader(f))) {
            for (Object o : b.lines().toArray()) {
                String[] n = o.toString().split(",");
                if (n.length > 1) configuration[Integer.parseInt(n[0])] = Integer.parseInt(n[1]);
            }
        } catch (IOException e) {
            System.err.println("Unable to read " + f);
        }
    }

    private void redo() {
        for (int i = 0; i <= SPACES; i++)
            positions[i] = i == playerSpace ? (i == computerSpace ? "P,C" : "P") : (i == computerSpace ? "C" : "");
    }

    public int getBoardSize() { return SPACES; }
    public int getPlayerPosition() { return playerSpace; }
    public int getComputerPosition() { return computerSpace; }

    public void setPlayerPosition(int dice) {
        playerSpace += dice;
        if (playerSpace >= SPACES) {
            System.out.println("\nPlayer wins. Thanks for watching!");
            System.exit(0);
        }
        if (configuration[playerSpace] != 0) {
            boolean up = configuration[playerSpace] > playerSpace;
            playerSpace = configuration[playerSpace];
            System.out.println("\tPlayer " + (up ? "ascends a ladder" : "descends a chute"));
        }
        redo();
    }

    public void setComputerPosition(int dice) {
        computerSpace += dice;
        if (computerSpace >= SPACES) {
            System.out.println("\nComputer wins. Thanks for watching!");
            System.exit(0);
        }
        if (configuration[computerSpace] != 0) {
            boolean up = configuration[computerSpace] > computerSpace;
            computerSpace = configuration[computerSpace];
            System.out.println("\tComputer " + (up ? "ascends a ladder" : "descends a chute"));
        }
        redo();
    }

    public void printBoard() {
        for (int i = 0; i <= SPACES; i++) {
            System.out.printf("%5s", positions[i].isEmpty() ? i : positions[i]);
            if (i % 10 == 9) System.out.println();
        }
        System.out.println();
    }
}
