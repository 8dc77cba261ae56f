import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {

    private static final int ROWS_OF = 10;
    private static final int BOARD_SIZE = 100;

    private String[] positions;
    private int[] configuration;
    private int playerLocation;
    private int computerLocation;

    public Board(String configName) throws FileNotFoundException {
        positions = new String[BOARD_SIZE];
        configuration = new int[BOARD_SIZE];
        for (int i = 0; i < BOARD_SIZE; ++i) {
            positions[i] = "";
        }
        positions[0] = "P,C";
        Scanner scnr = new Scanner(new File(configName));
        while (scnr.hasNext()) {
            Scanner lineScnr = new Scanner(scnr.next().replace(",", " "));
            int top = lineScnr.nextInt();
            configuration[top] = lineScnr.nextInt();
        }
    }

    public int getBoardSize() { return BOARD_SIZE; }

    public int getPlayerPosition() { return playerLocation; }

    public int getComputerPosition() { return computerLocation; }

    public void setPlayerPosition(int dice) {
        int prev = playerLocation;
        playerLocation = lookup(prev + dice, "You have");
        swap(prev);
    }

    public void setComputerPosition(int dice) {
        int prev = computerLocation;
        computerLocation = lookup(prev + dice, "Your opponent has");
        swap(prev);
    }

    private int lookup(int n, String start) {
        if (n >= BOARD_SIZE) {
            System.out.println(start + " won.");
            System.exit(0);
        }
        if (configuration[n] > n) {
            System.out.println(start + " climbed a ladder.");
            n = configuration[n];
        }
        else if (configuration[n] > 0) {
            System.out.println(start + " fallen down a chute.");
            n = configuration[n];
        }
        return n;
    }

    private void swap(int prev) {
        positions[prev] = "";
        positions[playerLocation] = "P";
        positions[computerLocation] = (playerLocation == computerLocation) ? "P,C" : "C";
    }

    public void printBoard() {
        String[][] grid = new String[BOARD_SIZE / ROWS_OF][ROWS_OF];
        for (int i = 0; i < BOARD_SIZE; ++i) {
            int r = i / ROWS_OF;
            int c = (r % 2 == 0) ? i % ROWS_OF : ROWS_OF - 1 - i % ROWS_OF;
            grid[r][c] = positions[i];
        }
        for (int r = grid.length - 1; r >= 0; --r) {
            for (String cell : grid[r]) {
                System.out.printf("[%-3s]", cell);
            }
            System.out.println();
        }
    }
}
