import java.io.File;
import java.util.Scanner;

public class Board {
    int size = 100;
    String[] spots = new String[size + 7];
    int[] warp = new int[size + 7];
    int user, ai;
    boolean over = false;

    public Board(String file) {
        try {
            Scanner kb = new Scanner(new File(file));
            while (kb.hasNext()) {
                String[] ab = kb.next().split(",");
                warp[Integer.parseInt(ab[0])] = Integer.parseInt(ab[1]);
            }
        } catch (Exception oops) {
            System.out.println("where is " + file + "?");
        }
    }

    public int getSize() { return size; }
    public int getPlayerPosition() { return user; }
    public int getComputerPosition() { return ai; }
    public boolean isOver() { return over; }

    public void setPlayerPosition(int dice) {
        user += dice;
        if (user >= size) {
            System.out.println("User wins the game");
            over = true;
            return;
        }
        if (warp[user] != 0) {
            System.out.println("User uses the " + (warp[user] > user ? "ladder" : "chute") + " at " + user);
            user = warp[user];
        }
    }

    public void setComputerPosition(int dice) {
        ai += dice;
        if (ai >= size) {
            System.out.println("AI wins the game");
            over = true;
            return;
        }
        if (warp[ai] != 0) {
            System.out.println("AI uses the " + (warp[ai] > ai ? "ladder" : "chute") + " at " + ai);
            ai = warp[ai];
        }
    }

    public void printBoard() {
        for (int i = 0; i < spots.length; i++) spots[i] = " ";
        spots[user] = "P";
        spots[ai] = user == ai ? "P/C" : "C";
        System.out.println("      0    1    2    3    4    5    6    7    8    9");
        for (int tens = 0; tens < size; tens += 10) {
            System.out.printf("%2d  ", tens);
            for (int ones = 0; ones < 10; ones++) System.out.printf("[%3s]", spots[tens + ones]);
            System.out.println();
        }
    }
}
