import java.util.*;
import java.io.*;

public class Board {

    private final int boardsize = 50;
    private String[] positions = new String[boardsize];
    private int[][] configuration = new int[200][2];
    private int howMany = 0;
    private int userindex, compindex;

    public Board(String txt) {
        for (int a = 0; a < boardsize; a++) {
            positions[a] = "";
        }
        positions[0] = "P,C";
        try {
            Scanner scnr = new Scanner(new FileInputStream(txt));
            while (scnr.hasNext()) {
                String[] temp = scnr.next().split(",");
                configuration[howMany][0] = Integer.parseInt(temp[0]);
                configuration[howMany][1] = Integer.parseInt(temp[1]);
                howMany += 1;
            }
        }
        catch (IOException excpt) {
            System.out.println("file not found");
        }
    }

    public int getBoardSize() { return boardsize; }
    public int getPlayerPosition() { return userindex; }
    public int getComputerPosition() { return compindex; }

    public void printBoard() {
        int a = 0;
        for (String p : positions) {
            System.out.print("{" + p + "}");
            a += 1;
            if (a % 25 == 0) System.out.println();
        }
    }

    public void setPlayerPosition(int dice) {
        int temp = userindex + dice;
        if (temp >= boardsize) {
            System.out.println("Player reached the end. Player wins!");
            System.exit(0);
        }
        for (int a = 0; a < howMany; a++) {
            if (configuration[a][0] == userindex + dice) {
                temp = configuration[a][1];
                if (temp > configuration[a][0]) { System.out.println("Player gets a ladder to " + temp); }
                if (temp < configuration[a][0]) { System.out.println("Player gets a chute to " + temp); }
            }
        }
        positions[userindex] = (userindex == compindex) ? "C" : "";
        userindex = temp;
        positions[userindex] = (userindex == compindex) ? "P,C" : "P";
    }

    public void setComputerPosition(int dice) {
        int temp = compindex + dice;
        if (temp >= boardsize) {
            System.out.println("Computer reached the end. Player wins!");
            System.exit(0);
        }
        for (int a = 0; a < howMany; a++) {
            if (configuration[a][0] == compindex + dice) {
                temp = configuration[a][1];
                if (temp > configuration[a][0]) { System.out.println("Computer gets a ladder to " + temp); }
                if (temp < configuration[a][0]) { System.out.println("Computer gets a chute to " + temp); }
            }
        }
        positions[compindex] = (userindex == compindex) ? "P" : "";
        compindex = temp;
        positions[compindex] = (userindex == compindex) ? "P,C" : "C";
    }
}
