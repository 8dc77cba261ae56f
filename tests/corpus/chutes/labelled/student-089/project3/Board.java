import java.io.*;
import java.util.*;

public class Board {
    final int sizeOfBoard = 25;
    String[] positions;
    String[] configuration; // strings because thats what comes out of the file
    int me;
    int comp;

    public Board(String nameOfFile) {
        positions = new String[sizeOfBoard + 1];
        configuration = new String[sizeOfBoard + 1];
        for (int i = 0; i < sizeOfBoard + 1; i++) { positions[i] = ""; configuration[i] = "none"; }
        try {
            Scanner s = new Scanner(new File(nameOfFile));
            while (s.hasNext()) {
                String[] t = s.next().split(",");
                System.out.println("DEBUG read " + t[0] + " " + t[1]);
                configuration[Integer.parseInt(t[0])] = t[1];
            }
        } catch (Exception e) { System.out.println("DEBUG " + e); }
        System.out.println("here");
    }
    public int getBoardSize() { return sizeOfBoard; }
    public int getPlayerPosition() { return me; }
    public int getComputerPosition() { return comp; }

    public void setPlayerPosition(int dice) {
        System.out.println("DEBUG old=" + me + " dice=" + dice);
        System.out.println("Player rolled " + dice);
        positions[me] = "";
        me = me + dice;
        if (me > sizeOfBoard) {
            System.out.println("And the winner is...");
            System.out.println("THE PLAYER!");
            System.exit(0);
        } else if (!configuration[me].equals("none")) {
            int temp = Integer.parseInt(configuration[me]);
            if (temp > me) System.out.println("Up up up! Player climbs from " + me + " to " + temp);
            else System.out.println("Wheee! Player slides from " + me + " to " + temp);
            me = temp;
        }
        System.out.println("Player is now at " + me);
    }
    public void setComputerPosition(int dice) {
        //System.out.println("DEBUG old=" + comp + " dice=" + dice);
        System.out.println("Computer rolled " + dice);
        positions[comp] = "";
        comp = comp + dice;
        if (comp > sizeOfBoard) {
            System.out.println("And the winner is...");
            System.out.println("THE COMPUTER!");
            System.exit(0);
        } else if (!configuration[comp].equals("none")) {
            int temp = Integer.parseInt(configuration[comp]);
            if (temp > comp) System.out.println("Up up up! Computer climbs from " + comp + " to " + temp);
            else System.out.println("Wheee! Computer slides from " + comp + " to " + temp);
            comp = temp;
        }
        System.out.println("Computer is now at " + comp);
        printBoard(); // computer goes last so print here
    }
    public void printBoard() {
        if (me == comp) { positions[me] = "P,C"; } else { positions[me] = "P"; positions[comp] = "C"; }
        System.out.println("Key: P = player, C = computer, ^ = ladder, v = chute");
        for (int i = 0; i < positions.length; i++) {
            String arrow = " ";
            if (!configuration[i].equals("none")) arrow = Integer.parseInt(configuration[i]) > i ? "^" : "v";
            System.out.printf("[%2d%s%3s]", i, arrow, positions[i]);
            if (i % 7 == 6) System.out.println();
        }
        System.out.println();
    }
}
