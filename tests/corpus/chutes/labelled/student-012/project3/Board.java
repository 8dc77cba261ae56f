import java.io.File;
import java.io.IOException;
import java.util.Scanner;

public class Board {
    private final int BOARDSIZE = 50;
    private String[] positions;
    private int[] configuration;
    private int playerPosition;
    private int computerPosition;

    public Board(String textFile) throws IOException {
        positions = new String[BOARDSIZE];
        configuration = new int[BOARDSIZE];
        Scanner scnr = new Scanner(new File(textFile));
        while (scnr.hasNext()) {
            String[] tokens = scnr.next().split(",");
            configuration[Integer.parseInt(tokens[0])] = Integer.parseInt(tokens[1]);
        }
    }

    public int getBoardSize() {
        return BOARDSIZE;
    }

    public int[] getConfiguration() {
        return configuration;
    }

    public int getPlayerPosition() {
        return playerPosition;
    }

    public void setPlayerPosition(int playerPosition) {
        this.playerPosition = playerPosition;
    }

    public int getComputerPosition() {
        return computerPosition;
    }

    public void setComputerPosition(int computerPosition) {
        this.computerPosition = computerPosition;
    }

    public void printBoard() {
        for (int i = 0; i < BOARDSIZE; ++i) {
            positions[i] = "" + i;
            if (i == playerPosition) positions[i] = "P";
            if (i == computerPosition) positions[i] = "C";
            if (i == playerPosition && i == computerPosition) positions[i] = "P,C";
            System.out.print(positions[i] + (i % 10 == 9 ? "\n" : " * "));
        }
    }
}
