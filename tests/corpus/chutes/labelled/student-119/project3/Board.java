import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {
    // fields
    private final int BOARD_SIZE = 100;
    private String[] positions;
    private int[] configuration;
    private int playerPosition;
    private int computerPosition;

    // constructor
    public Board(String layout) throws FileNotFoundException {
        positions = new String[BOARD_SIZE];
        configuration = new int[BOARD_SIZE];
        Scanner fileScan = new Scanner(new File(layout));
        fileScan.useDelimiter("\\D+");
        while (fileScan.hasNextInt()) {
            int square = fileScan.nextInt();
            configuration[square] = fileScan.nextInt();
        }
        fileScan.close();
    }

    // getters
    public int getBoardSize() { return BOARD_SIZE; }
    public int getPlayerPosition() { return playerPosition; }
    public int getComputerPosition() { return computerPosition; }

    // setters
    public void setPlayerPosition(int dice) {
        playerPosition += dice;
        if (playerPosition >= BOARD_SIZE) {
            System.out.println("Game over! The player wins!");
            System.exit(0);
        }
        int dest = configuration[playerPosition];
        if (dest != 0) {
            if (dest > playerPosition) {
                System.out.println("The player is taking a ladder!");
            } else {
                System.out.println("The player is taking a chute!");
            }
            playerPosition = dest;
        }
    }

    public void setComputerPosition(int dice) {
        computerPosition += dice;
        if (computerPosition >= BOARD_SIZE) {
            System.out.println("Game over! The computer wins!");
            System.exit(0);
        }
        int dest = configuration[computerPosition];
        if (dest != 0) {
            computerPosition = dest;
            if (dest > computerPosition) {
                System.out.println("The computer is taking a ladder!");
            } else {
                System.out.println("The computer is taking a chute!");
            }
        }
    }

    public void printBoard() {
        for (int i = 0; i < BOARD_SIZE; i++) {
            positions[i] = "";
        }
        positions[playerPosition] = "P";
        positions[computerPosition] = playerPosition != computerPosition ? "C" : "P,C";
        for (int row = BOARD_SIZE / 10 - 1; row >= 0; row--) {
            for (int col = 0; col < 10; col++) {
                System.out.printf("%3d:%-3s", row * 10 + col, positions[row * 10 + col]);
            }
            System.out.println();
        }
    }
}
