import java.io.*;
import java.util.*;

public class Board {
    private final int SIZE = 100;
    private String[] positions = new String[SIZE + 1];
    private int[] configuration = new int[SIZE + 1];
    private int player, computer;

    public Board(String fileName) {
        redraw();
        try {
            Scanner in = new Scanner(new File(fileName));
            while (in.hasNextLine()) {
                String[] parts = in.nextLine().split(",");
                if (parts.length >= 2)
                    configuration[Integer.parseInt(parts[0])] = Integer.parseInt(parts[1]);
            }
            in.close();
        } catch (FileNotFoundException e) {
            System.out.println("Could not open " + fileName);
            System.exit(1);
        }
    }

    private void redraw() {
        Arrays.fill(positions, "");
        positions[player] = "P";
        positions[computer] = player == computer ? "P,C" : "C";
    }

    private int advance(String who, int spot) {
        if (spot > SIZE) {
            System.out.println(who + " crossed the finish line first!");
            System.exit(0);
        }
        int to = configuration[spot];
        if (to == 0) return spot;
        System.out.println(who + (to > spot ? " scrambles up a ladder" : " tumbles down a chute") + " (" + spot + " -> " + to + ")");
        return to;
    }

    public int getBoardSize() { return SIZE; }
    public int getPlayerPosition() { return player; }
    public int getComputerPosition() { return computer; }

    public void setPlayerPosition(int dice) {
        player = advance("Player", player + dice);
        redraw();
    }

    public void setComputerPosition(int dice) {
        computer = advance("Computer", computer + dice);
        redraw();
    }

    public void printBoard() {
        for (int i = 0; i <= SIZE; i++) {
            System.out.printf("%3d:%-4s", i, positions[i]);
            if (i % 10 == 0) System.out.println();
        }
    }
}
