import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {
    // fields
    private final int SIZE = 100;
    private String[] positions;
    private int[] configuration;
    private int playerIndex;
    private int computerIndex;

    // constructor
    public Board(String fileName) throws FileNotFoundException {
        positions = new String[SIZE + 1];
        configuration = new int[SIZE + 1];
        for (int i = 0; i < positions.length; i++) positions[i] = "";
        positions[0] = "P,C";
        Scanner fileIn = new Scanner(new File(fileName));
        while (fileIn.hasNext()) {
            String[] tokens = fileIn.next().split(",");
            configuration[Integer.parseInt(tokens[0])] = Integer.parseInt(tokens[1]);
        }
    }

    // getters
    public int getBoardSize() { return SIZE; }
    public int getPlayerPosition() { return playerIndex; }
    public int getComputerPosition() { return computerIndex; }

    // setters
    public void setPlayerPosition(int dice) {
        int old = playerIndex;
        playerIndex += dice;
        if (playerIndex > SIZE) {
            System.out.println("The player has won the game.");
            System.exit(0);
        }
        if (configuration[playerIndex] != 0) {
            if (configuration[playerIndex] > playerIndex) System.out.println("The player went up a ladder.");
            else System.out.println("The player went down a chute.");
            playerIndex = configuration[playerIndex];
        }
        positions[old] = "";
        if (playerIndex == computerIndex) positions[playerIndex] = "P,C";
        else { positions[playerIndex] = "P"; positions[computerIndex] = "C"; }
    }

    public void setComputerPosition(int dice) {
        int old = computerIndex;
        computerIndex += dice;
        if (computerIndex > SIZE) {
            System.out.println("The computer has won the game.");
            System.exit(0);
        }
        if (configuration[computerIndex] != 0) {
            if (configuration[computerIndex] > computerIndex) System.out.println("The computer went up a ladder.");
            else System.out.println("The computer went down a chute.");
            computerIndex = configuration[computerIndex];
        }
        positions[old] = "";
        if (playerIndex == computerIndex) positions[playerIndex] = "P,C";
        else { positions[playerIndex] = "P"; positions[computerIndex] = "C"; }
    }

    public void printBoard() {
        for (int i = 0; i < positions.length; i++) {
            System.out.print(positions[i] + "|");
            if (i % 25 == 24) System.out.println();
        }
        System.out.println();
    }
}
