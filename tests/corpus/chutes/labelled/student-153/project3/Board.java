import java.io.File;
import java.util.Scanner;

public class Board {
    public final int SIZE = 100;
    private String[] positions = new String[SIZE];
    private int[] configuration = new int[SIZE];
    private int player, computer;

    public Board(String filename) {
        int[] configuration = new int[SIZE];
        try {
            Scanner input = new Scanner(new File(filename));
            while (input.hasNext()) {
                String[] values = input.next().split(",");
                configuration[Integer.parseInt(values[0])] = Integer.parseInt(values[1]);
            }
        } catch (Exception e) {
            System.out.println("Error");
        }
    }

    public int getBoardSize() { return SIZE; }
    public int getPlayerPosition() { return player; }
    public int getComputerPosition() { return computer; }

    public void setPlayerPosition(int dice) {
        player += dice;
        if (player < SIZE && configuration[player] != 0) {
            System.out.println("Player hit a " + (configuration[player] > player ? "ladder" : "chute"));
            player = configuration[player];
        }
    }

    public void setComputerPosition(int dice) {
        computer += dice;
        if (computer < SIZE && configuration[computer] != 0) {
            System.out.println("Computer hit a " + (configuration[computer] > computer ? "ladder" : "chute"));
            computer = configuration[computer];
        }
    }

    public void printBoard() {
        for (int i = 0; i < SIZE; i++) {
            if (i == player && i == computer) positions[i] = "P,C";
            else if (i == player) positions[i] = "P";
            else if (i == computer) positions[i] = "C";
            else positions[i] = " ";
            System.out.print(i + "[" + positions[i] + "] ");
            if (i % 10 == 9) System.out.println();
        }
    }
}
