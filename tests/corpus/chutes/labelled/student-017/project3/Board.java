import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Scanner;

public class Board {
    public static final int NUM_SQUARES = 100;
    private String[] positions = new String[NUM_SQUARES + 1];
    private int[] configuration = new int[NUM_SQUARES + 1];
    private int pLoc, cLoc;

    /**
     * @param fileName the file name
     */
    public Board(String fileName) throws FileNotFoundException {
        ArrayList<String> all = new ArrayList<>();
        Scanner f = new Scanner(new File(fileName));
        while (f.hasNext())
            all.add(f.next());
        for (String s : all)
            configuration[Integer.parseInt(s.split(",")[0])] = Integer.parseInt(s.split(",")[1]);
        redo();
    }

    private void redo() {
        for (int i = 0; i <= NUM_SQUARES; i++)
            positions[i] = "";
        if (pLoc == cLoc) {
            positions[pLoc] = "P&C";
        } else {
            positions[pLoc] = "P";
            positions[cLoc] = "C";
        }
    }

    /**
     * @param dice the dice
     */
    public void setPlayerPosition(int dice) {
        pLoc += dice;
        if (pLoc > NUM_SQUARES) {
            System.out.println("GAME OVER - Player Wins");
            System.exit(0);
        } else if (configuration[pLoc] != 0) {
            if (configuration[pLoc] < pLoc)
                System.out.println("Chute! Player drops to " + configuration[pLoc]);
            else
                System.out.println("Ladder! Player rises to " + configuration[pLoc]);
            pLoc = configuration[pLoc];
        }
        redo();
    }

    /**
     * @param dice the dice
     */
    public void setComputerPosition(int dice) {
        cLoc += dice;
        if (cLoc > NUM_SQUARES) {
            System.out.println("GAME OVER - Player Wins");
            System.exit(0);
        } else if (configuration[cLoc] != 0) {
            if (configuration[cLoc] < cLoc)
                System.out.println("Chute! Computer drops to " + configuration[cLoc]);
            else
                System.out.println("Ladder! Computer rises to " + configuration[cLoc]);
            cLoc = configuration[cLoc];
        }
        redo();
    }

    public void printBoard() {
        String bar = "+-------".repeat(10) + "+";
        System.out.println(bar);
        for (int i = 1; i <= NUM_SQUARES; i++) {
            System.out.printf("|%-3d%4s", i, positions[i]);
            if (i % 10 == 0)
                System.out.println("|\n" + bar);
        }
    }

    /** @return the size */
    public int getBoardSize() { return NUM_SQUARES; }

    /** @return the position */
    public int getPlayerPosition() { return pLoc; }

    /** @return the position */
    public int getComputerPosition() { return cLoc; }
}
