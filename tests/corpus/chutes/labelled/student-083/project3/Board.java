import java.util.*;
import java.io.*;

public class Board {
    public final int LENGTH = 100;
    public String[] positions = new String[LENGTH + 1];
    public int[] configuration = new int[LENGTH + 1];
    int[] where = {0, 0};   // first is player second is computer

    public Board(String path) throws Exception {
        Scanner f = new Scanner(new FileInputStream(path));
        String everything = "";
        while (f.hasNext()) everything = everything + f.next();
        String[] nums = everything.split(",");
        for (int i = 0; i + 1 < nums.length; i = i + 2) {
            configuration[Integer.parseInt(nums[i])] = Integer.parseInt(nums[i + 1]);
        }
        Arrays.fill(positions, "");
    }
    public int getBoardSize() { return LENGTH; }
    public int getPlayerPosition() { return where[0]; }
    public int getComputerPosition() { return where[1]; }
    public void setPlayerPosition(int dice) {
        positions[where[0]] = "";
        where[0] += dice;
        if (where[0] >= LENGTH) {
            System.out.println("Player made it to the end first!");
            System.exit(0);
        }
    }
    public void setComputerPosition(int dice) {
        positions[where[1]] = "";
        where[1] += dice;
        if (where[1] >= LENGTH) {
            System.out.println("Computer made it to the end first!");
            System.exit(0);
        }
    }
    public void printBoard() {
        positions[where[0]] = "<P>";
        positions[where[1]] = where[0] == where[1] ? "<P,C>" : "<C>";
        for (int i = LENGTH; i >= 0; i--) {
            System.out.print(i + positions[i] + "\t");
            if (i % 10 == 1) System.out.println();
        }
        System.out.println("\n");
    }
}
