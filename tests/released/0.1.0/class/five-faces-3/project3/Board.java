import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {
    private static final int SIZE = 20;
    private String[] positions = new String[SIZE + 1];
    private int[] configuration = new int[SIZE + 1];
    private int player;
    private int computer;

    public Board(String fileName) {
        player = 0;
        computer = 0;
        placePieces();
        try {
            Scanner in = new Scanner(new File(fileName));
            while (in.hasNext()) {
                String[] parts = in.next().split(",");
                int from = Integer.parseInt(parts[0]);
                int to = Integer.parseInt(parts[1]);
                configuration[from] = to;
            }
            in.close();
        } catch (FileNotFoundException e) {
            System.out.println("Could not open " + fileName);
            System.exit(1);
        }
    }

    private void placePieces() {
        for (int i = 0; i < positions.length; i++) {
            positions[i] = "";
        }
        positions[player] = "P";
        positions[computer] = "C";
        if (player == computer) {
            positions[player] = "P,C";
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

    public void printBoard() {
        for (int i = 0; i <= SIZE; i++) {
            System.out.print("| " + i + " " + positions[i] + " ");
            if (i % 10 == 9 || i == SIZE) {
                System.out.println("|");
            }
        }
    }

    public void setPlayerPosition(int dice) {
        player = player + dice;
        if (player > SIZE) {
            System.out.println("Player wins!");
            System.exit(0);
        }
        if (configuration[player] != 0) {
            if (configuration[player] > player) {
                System.out.println("Player takes a ladder to " + configuration[player]);
            } else {
                System.out.println("Player takes a chute to " + configuration[player]);
            }
            player = configuration[player];
        }
        placePieces();
    }

    public void setComputerPosition(int dice) {
        computer = computer + dice;
        if (computer > SIZE) {
            System.out.println("Computer wins!");
            System.exit(0);
        }
        if (configuration[computer] != 0) {
            if (configuration[computer] > computer) {
                System.out.println("Computer takes a ladder to " + configuration[computer]);
            } else {
                System.out.println("Computer takes a chute to " + configuration[computer]);
            }
            computer = configuration[computer];
        }
        placePieces();
    }
}
