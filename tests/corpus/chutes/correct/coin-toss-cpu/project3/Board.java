package cs112.chutes;

import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {
    private static final int FINISH = 30;
    private String[] track = new String[FINISH + 1];
    private Integer[] jumps = new Integer[FINISH + 1];
    private int p = 0;
    private int c = 0;

    public Board(String fname) throws FileNotFoundException {
        Scanner s = new Scanner(new File(fname));
        while (s.hasNextLine()) {
            Scanner words = new Scanner(s.nextLine().replace(',', ' '));
            if (words.hasNextInt()) {
                int from = words.nextInt();
                jumps[from] = words.nextInt();
            }
        }
        layOut();
    }

    private void layOut() {
        for (int i = 0; i <= FINISH; i++) {
            track[i] = "";
        }
        track[c] = "C";
        track[p] = (p == c) ? "C+P" : "P";
    }

    public int getBoardSize() { return FINISH; }
    public int getPlayerPosition() { return p; }
    public int getComputerPosition() { return c; }

    public void printBoard() {
        for (int i = 0; i <= FINISH; i++) {
            System.out.print(track[i].isEmpty() ? "" + i : i + "(" + track[i] + ")");
            System.out.print(i % 8 == 7 || i == FINISH ? "\n" : ", ");
        }
    }

    private void finish(String name) {
        System.out.println("####################");
        System.out.println("#  " + name + " WINS");
        System.out.println("####################");
        System.out.println("Final squares: HUMAN " + p + ", CPU " + c);
        System.exit(0);
    }

    public void setPlayerPosition(int dice) {
        p += dice;
        if (p >= FINISH) {
            finish("HUMAN");
            return;
        }
        if (jumps[p] != null) {
            System.out.println((jumps[p] > p ? "LADDER" : "CHUTE") + "! HUMAN goes to " + jumps[p]);
            p = jumps[p];
        }
        layOut();
    }

    public void setComputerPosition(int dice) {
        c += dice;
        if (c >= FINISH) {
            finish("CPU");
            return;
        }
        if (jumps[c] != null) {
            System.out.println((jumps[c] > c ? "LADDER" : "CHUTE") + "! CPU goes to " + jumps[c]);
            c = jumps[c];
        }
        layOut();
    }
}
