import java.io.*;
import java.util.*;

public class Board {
    private int size = 100;
    private String[] positions = new String[size];
    private int[] configuration = new int[size];
    private int pos1, pos2;

    public Board(String name) throws IOException {
        Scanner fin = new Scanner(new File(name));
        while (fin.hasNext()) {
            String[] s = fin.next().split(",");
            configuration[Integer.parseInt(s[0])] = Integer.parseInt(s[1]);
        }
    }
    public int getBoardSize() { return size; }
    public int getPlayerPosition() { return pos1; }
    public int getComputerPosition() { return pos2; }

    public void setPlayerPosition(int dice) {
        pos1 = pos1 + dice;
        if (pos1 >= size) {
            System.out.println("Player Wins");
            System.exit(0);
        }
        if (configuration[pos1] != 0) {
            System.out.println("Player is taking a " + (configuration[pos1] < pos1 ? "Chute" : "Ladder"));
            pos1 = configuration[pos1];
        }
    }
    public void setComputerPosition(int dice) {
        pos2 = pos1 + dice;
        if (pos2 >= size) {
            System.out.println("Computer Wins");
            System.exit(0);
        }
        if (configuration[pos2] != 0) {
            System.out.println("Computer is taking a " + (configuration[pos2] < pos2 ? "Chute" : "Ladder"));
            pos2 = configuration[pos2];
        }
    }
    public void printBoard() {
        Arrays.fill(positions, "*");
        positions[pos1] = "P";
        positions[pos2] = pos1 == pos2 ? "P,C" : "C";
        int count = 0;
        for (String s : positions) {
            System.out.print(s + "  ");
            if (++count % 20 == 0) System.out.println();
        }
    }
}
