import java.io.File;
import java.util.Scanner;

/*
 * To change this license header, choose License Headers in Project Properties.
 */
public class Board {

    private final int NUM = 100;
    private final String[] positions = new String[NUM + 10];
    private final int[] configuration = new int[NUM + 10];
    private int pl = 0;
    private int co = 0;

    public Board(String fname) {
        try {
            Scanner inp = new Scanner(new File(fname));
            String ln = inp.nextLine(); // get first line
            while (inp.hasNextLine()) {
                String[] v = ln.split(",");
                configuration[Integer.parseInt(v[0])] = Integer.parseInt(v[1]);
                ln = inp.nextLine();
            }
        } catch (Exception e) {
        }
    }

    public int getBoardSize() {
        return NUM;
    }

    public int getPlayerPosition() {
        return pl;
    }

    public int getComputerPosition() {
        return co;
    }

    public void setPlayerPosition(int dice) {
        pl = special(pl + dice, "Player");
    }

    public void setComputerPosition(int dice) {
        co = special(co + dice, "Computer");
    }

    int special(int at, String nm) {
        if (at > NUM) {
            System.out.println("And the winner is... " + nm);
            System.exit(0);
        }
        int to = configuration[at];
        if (to > at) {
            System.out.println(nm + " +" + (to - at) + " (ladder)");
        } else if (to > 0) {
            System.out.println(nm + " -" + (at - to) + " (chute)");
        }
        return to > 0 ? to : at;
    }

    public void printBoard() {
        for (int i = 0; i < positions.length; i++) {
            positions[i] = "o";
        }
        positions[pl] = "P";
        positions[co] = pl == co ? "P,C" : "C";
        for (int i = 0; i <= NUM; i++) {
            System.out.print(positions[i] + (i % 20 == 0 ? "\n" : "-"));
        }
    }
}
