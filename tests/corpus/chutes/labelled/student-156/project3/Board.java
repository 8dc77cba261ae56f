import java.util.Scanner;
import java.io.File;

public class Board {
    private final int SIZE = 20;
    private String[] positions = new String[SIZE];
    private int[] configuration = new int[SIZE];
    private int playerPosition = 0;
    private int computerPosition = 0;

    public Board(String fileName) throws Exception {
        Scanner reader = new Scanner(new File(fileName));
        while (reader.hasNext()) {
            String[] data = reader.next().split(",");
            configuration[Integer.parseInt(data[0])] = Integer.parseInt(data[1]);
        }
    }

    public int getBoardSize() { return SIZE; }
    public int getPlayerPosition() { return playerPosition; }
    public int getComputerPosition() { return computerPosition; }

    public void setPlayerPosition(int dice) {
        playerPosition += dice;
        if (playerPosition >= SIZE) {
            System.out.println("Player wins!");
            System.exit(0);
        }
        if (configuration[playerPosition] != 0) {
            playerPosition = configuration[playerPosition];
        }
    }

    public void setComputerPosition(int dice) {
        // same as above, do later
    }

    public void printBoard() {
        for (int i = 0; i < SIZE; i++) {
            positions[i] = "";
            if (i == playerPosition) positions[i] += "P";
            if (i == computerPosition) positions[i] += "C";
            System.out.print("{" + positions[i] + "}");
        }
        System.out.println();
    }
}
