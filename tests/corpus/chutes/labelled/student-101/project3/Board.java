import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {
    private final int SIZE = 100;
    private String[] positions;
    private int[] configuration;
    private int player;
    private int computer;

    public Board(String fileName) {
        positions = new String[SIZE];
        configuration = new int[SIZE];
        player = 0;
        computer = 0;
        mark();
        try {
            Scanner in = new Scanner(new File(fileName));
            while (in.hasNextLine()) {
                String[] parts = in.nextLine().split(",");
                if (parts.length >= 2) {
                    configuration[Integer.parseInt(parts[0])] = Integer.parseInt(parts[1]);
                }
            }
            in.close();
        } catch (FileNotFoundException e) {
            System.out.println("Could not open " + fileName);
        }
    }

    // puts the letters where they belong
    private void mark() {
        for (int i = 0; i < SIZE; i++) {
            positions[i] = "";
        }
        if (player == computer) {
            positions[player] = "P,C";
        } else {
            positions[player] = "P";
            positions[computer] = "C";
        }
    }

    public int getBoardSize() {
        return SIZE;
    }

    public int getPlayerPosition() {
        return player;
    }

    public int getComputerPosition() {
        return computer;
    }

    public void setPlayerPosition(int dice) {
        player += dice;
        if (player >= SIZE) {
            System.out.println("Player wins!");
            System.exit(0);
        }
        if (configuration[player] != 0) {
            if (configuration[player] > player) {
                System.out.println("Player climbed a ladder to " + configuration[player]);
            } else {
                System.out.println("Player slid down a chute to " + configuration[player]);
            }
            player = configuration[player];
        }
        mark();
    }

    public void setComputerPosition(int dice) {
        computer += dice;
        if (computer >= SIZE) {
            System.out.println("Computer wins!");
            System.exit(0);
        }
        if (configuration[computer] != 0) {
            if (configuration[computer] > computer) {
                System.out.println("Computer climbed a ladder to " + configuration[computer]);
            } else {
                System.out.println("Computer slid down a chute to " + configuration[computer]);
            }
            computer = configuration[computer];
        }
        mark();
    }

    public void printBoard() {
        for (int i = 0; i < SIZE; i++) {
            System.out.printf("[%2d %-3s]", i, positions[i]);
            if (i % 10 == 9) {
                System.out.println();
            }
        }
    }
}
