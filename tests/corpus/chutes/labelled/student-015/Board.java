import java.util.Scanner;
import java.io.*;

public class Board {
    final int size = 20;
    String[] positions = new String[size];
    int[] configuration = new int[size];
    int player = 0;
    int computer = 0;

    public Board(String file) throws FileNotFoundException {
        Scanner scan = new Scanner(new File(file));
        while (scan.hasNextLine()) {
            String[] line = scan.nextLine().split(",");
            configuration[line[0]] = line[1];
        }
    }

    public int getBoardSize() {
        return positions.length();
    }

    public void printBoard() {
        for (int i = 0; i < size; i++) {
            System.out.print(positions[i] + " ");
        }
    }

    public int getPlayerPosition() {
        return player;
    }

    public int getComputerPosition() {
        return computer;
    }

    public void setPlayerPosition(int dice) {
        positions[player] = "";
        player += dice;
        if (player > size) {
            System.out.println("player wins");
            System.exit(0);
        }
        positions[player] = 'P';
    }

    public void setComputerPosition(int dice) {
        // same as above but computer
    }
}
