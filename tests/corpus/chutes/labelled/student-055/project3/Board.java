import java.util.Scanner;
import java.io.File;

public class Board {
    final int SIZE = 100;
    String[] positions = new String[SIZE];
    int[] configuration = new int[SIZE];
    int player, computer;

    public Board(String filename) {
        Scanner scan = new Scanner(new File(filename));
        while (scan.hasNextLine()) {
            String[] parts = scan.nextLine().split(",");
            configuration[parts[0]] = parts[1];
        }
        positions[0] = "P,C";
    }

    public int getBoardSize() {
        return positions.length();
    }

    public void printBoard() {
        for (int i = 0; i < SIZE; i++)
            System.out.print(positions[i] + " ");
            if (i % 10 == 0)
                System.out.println();
    }

    public int getPlayerPosition() { return player; }

    public int getComputerPosition() { return computer; }

    public void setPlayerPosition(int dice) {
        positions[player] = "";
        player += dice;
        if (player > SIZE) {
            System.out.println("Player won");
            System.exit(0);
        }
        if (configuration[player] != null) {
            System.out.println("Player hit a chute or ladder");
            player = configuration[player];
        }
        positions[player] = "P";
        return player;
    }

    public void setComputerPosition(int dice) {
        positions[computer] = "";
        computer += dice;
        if (computer > SIZE) {
            System.out.println("Computer won");
            System.exit(0);
        }
        positions[computer] = "C";
        return computer;
    }
}
