import java.io.*;
import java.util.*;

class Board {
    final int boardsize = 100;
    String positions[];
    int configuration[];
    int currentP;
    int currentC;

    public Board(String filename) {
        positions = new String[boardsize + 1];
        configuration = new int[boardsize + 1];
        Arrays.fill(positions, "");
        currentP = currentC = 0;
        positions[0] = "P,C";
        readFile(filename);
    }

    void readFile(String filename) {
        try {
            Scanner s = new Scanner(new File(filename));
            while (s.hasNext()) {
                String temp[] = s.next().split(",");
                int index = Integer.parseInt(temp[0]);
                int value = Integer.parseInt(temp[1]);
                configuration[index] = value;
            }
        } catch (FileNotFoundException fnfe) {
            System.out.println("file not found");
        }
    }

    public int getBoardSize() { return boardsize; }
    public int getPlayerPosition() { return currentP; }
    public int getComputerPosition() { return currentC; }

    public void printBoard() {
        for (int i = 0; i < positions.length; i++) {
            System.out.print(positions[i] + "|");
        }
        System.out.println();
    }

    public void setPlayerPosition(int dice) {
        int old = currentP;
        currentP = old + dice;
        if (currentP >= boardsize) {
            System.out.println("Player is the winner.");
            System.exit(0);
        }
        if (configuration[currentP] != 0 && configuration[currentP] > currentP) {
            System.out.println("Player got a ladder.");
            currentP = configuration[currentP];
        } else if (configuration[currentP] != 0) {
            System.out.println("Player got a chute.");
            currentP = configuration[currentP];
        }
        positions[old] = "";
        if (currentP == currentC) positions[currentP] = "P,C";
        else positions[currentP] = "P";
    }

    public void setComputerPosition(int dice) {
        int old = currentC;
        currentC = old + dice;
        if (currentC >= boardsize) {
            System.out.println("Computer is the winner.");
            System.exit(0);
        }
        if (configuration[currentC] != 0 && configuration[currentC] > currentC) {
            System.out.println("Computer got a ladder.");
            currentC = configuration[currentC];
        } else if (configuration[currentC] != 0) {
            System.out.println("Computer got a chute.");
            currentC = configuration[currentC];
        }
        positions[old] = "";
        if (currentP == currentC) positions[currentC] = "P,C";
        else positions[currentC] = "C";
    }
}
