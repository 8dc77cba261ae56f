import java.io.*;
import java.util.*;

public class Board {
    private static final int LAST = 100;
    private String[] positions = new String[LAST + 1];
    private int[] configuration = new int[LAST + 1];
    private int playerSq, computerSq;

    public Board(String filename) {
        try (Scanner s = new Scanner(new File(filename)).useDelimiter("\\s*,\\s*")) {
            while (s.hasNextInt()) configuration[s.nextInt()] = s.nextInt();
        } catch (FileNotFoundException e) {
            System.out.println(filename + " is missing");
        }
    }

    private int resolve(boolean isPlayer, int sq) {
        String who = isPlayer ? "Player" : "Computer";
        if (sq >= LAST) {
            System.out.println("~~~ " + who + " wins ~~~");
            System.exit(0);
        }
        if (configuration[sq] == 0) return sq;
        System.out.println(who + (configuration[sq] < sq ? " whooshes down a chute to " : " hurries up a ladder to ") + configuration[sq]);
        return configuration[sq];
    }

    public int getBoardSize() { return LAST; }
    public int getPlayerPosition() { return playerSq; }
    public int getComputerPosition() { return computerSq; }
    public void setPlayerPosition(int dice) { playerSq = resolve(true, playerSq + dice); }
    public void setComputerPosition(int dice) { computerSq = resolve(false, computerSq + dice); }

    public void printBoard() {
        Arrays.fill(positions, "");
        positions[computerSq] = "C";
        positions[playerSq] = playerSq == computerSq ? "P,C" : "P";
        String out = "";
        for (int i = 0; i <= LAST; i++)
            out += "<" + i + positions[i] + ">" + (i % 10 == 0 ? "\n" : " ");
        System.out.println(out);
    }
}
