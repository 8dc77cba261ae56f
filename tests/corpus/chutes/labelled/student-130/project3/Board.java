import java.io.File;
import java.util.Scanner;

public class Board {
    private final int SIZE = 100;
    private String[] positions = new String[SIZE];
    private int[] configuration = new int[SIZE];
    private int usr = 0;
    private int cmp = 0;

    public Board(String path) {
        for (int i = 0; i < SIZE; i++)
            configuration[i] = -1;
        try {
            Scanner in = new Scanner(new File(path));
            while (in.hasNext()) {
                String[] ends = in.next().split(",");
                // arrays start at 0 so take one off
                configuration[Integer.parseInt(ends[0]) - 1] = Integer.parseInt(ends[1]) - 1;
            }
        } catch (Exception ex) {
            System.out.println("Bad file: " + ex);
        }
    }

    public int getBoardSize() { return SIZE; }
    public int getPlayerPosition() { return usr; }
    public int getComputerPosition() { return cmp; }

    public void setPlayerPosition(int dice) {
        usr += dice;
        if (usr >= SIZE) {
            System.out.println("User wins!");
            System.exit(0);
        }
        if (configuration[usr] != -1) {
            System.out.println("User stepped on a " + (configuration[usr] < usr ? "chute" : "ladder"));
            usr = configuration[usr];
        }
    }

    public void setComputerPosition(int dice) {
        cmp += dice;
        if (cmp >= SIZE) {
            System.out.println("Computer wins!");
            System.exit(0);
        }
        if (configuration[cmp] != -1) {
            System.out.println("Computer stepped on a " + (configuration[cmp] < cmp ? "chute" : "ladder"));
            cmp = configuration[cmp];
        }
    }

    public void printBoard() {
        for (int i = 0; i < SIZE; i++) {
            positions[i] = (i == usr ? "P" : "") + (i == cmp ? "C" : "");
            System.out.printf("|%3d %-2s", i + 1, positions[i]);
            if ((i + 1) % 10 == 0)
                System.out.println("|");
        }
    }
}
