import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {
    private static final int size = 100;
    private String[] positions = new String[size];
    private int[] configuration = new int[size];
    private int pIdx = 0, cIdx = 0;
    static boolean DEBUG = true; // turn off before submitting!!!

    public Board(String fn) {
        for (int i = 0; i < size; i++) positions[i] = "";
        positions[0] = "PC";
        Scanner sc = null;
        try {
            sc = new Scanner(new File(fn));
        } catch (FileNotFoundException e) {
            System.out.println("file problem " + e);
            System.exit(1);
        }
        int count = 0;
        while (sc.hasNextLine()) {
            String ln = sc.nextLine().trim();
            if (ln.equals("")) continue;
            if (DEBUG) System.out.println("[dbg] read <" + ln + ">");
            String[] arr = ln.split(",");
            configuration[Integer.parseInt(arr[0])] = Integer.parseInt(arr[1]);
            count++;
        }
        if (DEBUG) System.out.println("[dbg] " + count + " chutes/ladders loaded");
    }

    public void setPlayerPosition(int dice) {
        if (DEBUG) System.out.println("[dbg] in setPlayerPosition old=" + pIdx + " sum=" + (pIdx + dice));
        if (pIdx + dice > size - 1) {
            System.out.println("Player wins the game");
            System.exit(0);
        }
        positions[pIdx] = positions[pIdx].replace("P", "");
        pIdx += dice;
        if (DEBUG) System.out.println("[dbg] configuration[" + pIdx + "]=" + configuration[pIdx]);
        if (configuration[pIdx] != 0) {
            String kind = "chute";
            if (configuration[pIdx] > pIdx) kind = "ladder";
            System.out.println("Player used a " + kind + " " + pIdx + "->" + configuration[pIdx]);
            pIdx = configuration[pIdx];
        }
        positions[pIdx] = "P" + positions[pIdx];
    }

    public void setComputerPosition(int dice) {
        if (DEBUG) System.out.println("here2");
        if (cIdx + dice > size - 1) {
            System.out.println("Computer wins the game");
            System.exit(0);
        }
        positions[cIdx] = positions[cIdx].replace("C", "");
        cIdx += dice;
        if (DEBUG) System.out.println("[dbg] configuration[" + cIdx + "]=" + configuration[cIdx]);
        if (configuration[cIdx] != 0) {
            String kind = "chute";
            if (configuration[cIdx] > cIdx) kind = "ladder";
            System.out.println("Computer used a " + kind + " " + cIdx + "->" + configuration[cIdx]);
            cIdx = configuration[cIdx];
        }
        positions[cIdx] = positions[cIdx] + "C";
    }

    public void printBoard() {
        for (int i = 0; i < size; i++) {
            if (i % 10 == 0) System.out.printf("%2d-%2d |", i, i + 9);
            if (positions[i].length() > 0) System.out.printf(" %-3s", positions[i]);
            else if (configuration[i] > i) System.out.print(" ^  ");
            else if (configuration[i] > 0) System.out.print(" v  ");
            else System.out.print(" .  ");
            if (i % 10 == 9) System.out.println("|");
        }
    }

    public int getPlayerPosition() { return pIdx; }
    public int getComputerPosition() { return cIdx; }
    public int getBoardSize() { return size; }
}
