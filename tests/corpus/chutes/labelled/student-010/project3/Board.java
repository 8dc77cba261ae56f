import java.io.*;
import java.util.*;

public class Board {
    final int MAX = 100;
    String[] tiles = new String[MAX + 1];
    int[] warp = new int[MAX + 1];
    int me = 0;
    int bot = 0;

    public Board(String file) {
        try {
            Scanner s = new Scanner(new FileInputStream(file));
            while (s.hasNext()) {
                String[] pair = s.next().split(",");
                warp[Integer.parseInt(pair[0])] = Integer.parseInt(pair[1]);
            }
        } catch (FileNotFoundException e) {
            System.out.println("cant find " + file);
        }
    }

    public int getBoardSize() { return MAX; }
    public int getPlayerPosition() { return me; }
    public int getComputerPosition() { return bot; }

    public void movePlayer(int dice) {
        me = me + dice;
        if (me >= MAX) {
            System.out.println("VICTORY! You beat the bot!");
            System.exit(0);
        }
        if (warp[me] != 0) {
            System.out.println(warp[me] > me ? ">> You found a ladder!" : ">> You fell in a chute!");
            me = warp[me];
        }
    }

    public void moveComputer(int dice) {
        bot = bot + dice;
        if (bot >= MAX) {
            System.out.println("DEFEAT! The bot beat you!");
            System.exit(0);
        }
        if (warp[bot] != 0) {
            System.out.println(warp[bot] > bot ? ">> Bot found a ladder!" : ">> Bot fell in a chute!");
            bot = warp[bot];
        }
    }

    public void printBoard() {
        Arrays.fill(tiles, "-");
        tiles[me] = "P";
        tiles[bot] = "C";
        if (me == bot) tiles[me] = "P/C";
        System.out.println("##########################################");
        for (int i = 1; i <= MAX; i++) {
            if (i % 10 == 1) System.out.print("#");
            System.out.printf("%-4s", tiles[i]);
            if (i % 10 == 0) System.out.println("#");
        }
        System.out.println("##########################################");
    }
}
