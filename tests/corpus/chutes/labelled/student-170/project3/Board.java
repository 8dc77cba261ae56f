import java.util.*;
import java.io.*;

public class Board {
    public static final int SPACES = 20;
    String[] positions = new String[SPACES + 1];
    int[] configuration = new int[SPACES + 1];
    int player1, player2;

    public Board(String doc) throws IOException {
        read(new Scanner(new File(doc)));
    }

    void read(Scanner s) {
        if (!s.hasNext()) return;
        String[] ab = s.next().split(",");
        configuration[Integer.parseInt(ab[0])] = Integer.parseInt(ab[1]);
        read(s);
    }

    public int getBoardSize() { return SPACES; }
    public int getPlayerPosition() { return player1; }
    public int getComputerPosition() { return player2; }

    public void setPlayerPosition(int dice) {
        player1 += dice;
        if (player1 > SPACES) {
            System.out.println("Player 1 (you) won");
            System.exit(0);
        } else if (configuration[player1] != 0) {
            System.out.println("Player 1 (you) rides a " + (configuration[player1] > player1 ? "ladder" : "chute"));
            player1 = configuration[player1];
        }
    }

    public void setComputerPosition(int dice) {
        player2 += dice;
        if (player2 > SPACES) {
            System.out.println("Player 2 (computer) won");
            System.exit(0);
        } else if (configuration[player2] != 0) {
            System.out.println("Player 2 (computer) rides a " + (configuration[player2] > player2 ? "ladder" : "chute"));
            player2 = configuration[player2];
        }
    }

    public void printBoard() {
        Arrays.fill(positions, "");
        positions[player1] = "P";
        positions[player2] = player1 == player2 ? "P,C" : "C";
        for (int i = 0; i <= SPACES; i++) System.out.print(i + "=" + positions[i] + (i % 7 == 6 ? "\n" : "\t"));
        System.out.println();
    }
}
