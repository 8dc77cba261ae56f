import java.io.*;
import java.util.Scanner;

public class Board {
    private final static int MAX = 100;
    private String positions[] = new String[MAX + 1];
    private int configuration[] = new int[MAX + 1];
    private int userSpot = 0, mySpot = 0;

    public Board(String where) {
        try (Scanner sc = new Scanner(new FileReader(where))) {
            while (sc.hasNext()) {
                String t[] = sc.next().split(",");
                configuration[Integer.valueOf(t[0])] = Integer.valueOf(t[1]);
            }
        } catch (IOException e) {
            System.out.println("I can't find " + where);
        }
        update();
    }

    private void update() {
        for (int i = 0; i <= MAX; i++) {
            if (i == userSpot && i == mySpot) positions[i] = "PC";
            else if (i == userSpot) positions[i] = "P";
            else if (i == mySpot) positions[i] = "C";
            else positions[i] = "";
        }
    }

    public int getBoardSize() { return MAX; }
    public int getPlayerPosition() { return userSpot; }
    public int getComputerPosition() { return mySpot; }

    public void printBoard() {
        for (int i = 0; i <= MAX; i++) {
            System.out.print(i + positions[i] + " ");
            if (i > 0 && i % 20 == 0) System.out.println();
        }
        System.out.println();
    }

    public void setPlayerPosition(int dice) {
        userSpot += dice;
        if (userSpot >= MAX) {
            System.out.println("You won! Good game.");
            System.exit(0);
        }
        int go = configuration[userSpot];
        if (go != 0) {
            System.out.println(go > userSpot ? "You go up a ladder." : "You go down a chute.");
            userSpot = go;
        }
        update();
    }

    public void setComputerPosition(int dice) {
        mySpot += dice;
        if (mySpot >= MAX) {
            System.out.println("I won! Better luck next time.");
            System.exit(0);
        }
        int go = configuration[mySpot];
        if (go != 0) {
            System.out.println(go > mySpot ? "I go up a ladder." : "I go down a chute.");
            mySpot = go;
        }
        update();
    }
}
