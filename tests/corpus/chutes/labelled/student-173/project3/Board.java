import java.io.*;
import java.util.*;

public class Board {
    private static final int GOAL = 100;
    private static final String EMPTY = "";
    private String[] myPositions = new String[GOAL + 1];
    private int[] myConfig = new int[GOAL + 1];
    private int myPlayer, myComputer;

    public Board(final String theFile) throws FileNotFoundException {
        final Scanner input = new Scanner(new File(theFile));
        while (input.hasNext()) {
            final String[] pieces = input.next().split(",");
            myConfig[Integer.parseInt(pieces[0])] = Integer.parseInt(pieces[1]);
        }
        input.close();
    }

    public int getBoardSize() { return GOAL; }
    public int getPlayerPosition() { return myPlayer; }
    public int getComputerPosition() { return myComputer; }

    public void setPlayerPosition(final int theDice) {
        myPlayer += theDice;
        if (myPlayer >= GOAL) gameOver("player");
        myPlayer = slide(myPlayer, "player");
    }

    public void setComputerPosition(final int theDice) {
        myComputer += theDice;
        if (myComputer >= GOAL) gameOver("computer");
        myComputer = slide(myComputer, "computer");
    }

    private int slide(final int theSpot, final String theName) {
        int result = theSpot;
        if (myConfig[theSpot] != 0) {
            result = myConfig[theSpot];
            System.out.println((result > theSpot ? "A ladder lifts the " : "A chute drops the ") + theName + " to space " + result + ".");
        }
        return result;
    }

    private void gameOver(final String theName) {
        System.out.println("Victory goes to the " + theName + "!");
        System.out.println("Final spaces: player " + myPlayer + ", computer " + myComputer);
        System.exit(0);
    }

    public void printBoard() { System.out.println(this); }

    @Override
    public String toString() {
        Arrays.fill(myPositions, EMPTY);
        myPositions[myPlayer] = "P";
        myPositions[myComputer] = myPlayer == myComputer ? "P,C" : "C";
        final StringBuilder sb = new StringBuilder();
        for (int i = GOAL; i >= 0; i--) {
            sb.append(String.format("%-8s", i + " " + myPositions[i]));
            if (i % 10 == 1) sb.append('\n');
        }
        return sb.toString();
    }
}
