import java.io.File;
import java.util.Scanner;

public class Board {
    static final String BLUE = "\u001B[34m", RED = "\u001B[31m", RESET = "\u001B[0m";
    private final int SIZE = 100;
    private String[] positions = new String[SIZE];
    private int[] configuration = new int[SIZE];
    private int userPos, botPos;

    public Board(String fn) {
        try {
            Scanner sc = new Scanner(new File(fn));
            while (sc.hasNextLine()) {
                String[] p = sc.nextLine().trim().split(",");
                if (p.length > 1) configuration[Integer.parseInt(p[0])] = Integer.parseInt(p[1]);
            }
        } catch (java.io.FileNotFoundException e) {
            System.out.println(RED + "can't find " + fn + RESET);
        }
    }

    private int doMove(int n, String who) {
        if (n >= SIZE) {
            System.out.println(who + " won the race!");
            System.exit(0);
        }
        int m = configuration[n];
        if (m > n) System.out.println(who + " +++ LADDER +++ " + n + " => " + m);
        else if (m > 0) System.out.println(who + " --- CHUTE --- " + n + " => " + m);
        return m > 0 ? m : n;
    }

    public void setPlayerPosition(int dice) { userPos = doMove(userPos + dice, BLUE + "Player" + RESET); }
    public void setComputerPosition(int dice) { botPos = doMove(botPos + dice, RED + "Bot" + RESET); }
    public int getPlayerPosition() { return userPos; }
    public int getComputerPosition() { return botPos; }
    public int getBoardSize() { return SIZE; }

    public void printBoard() {
        for (int i = 0; i < SIZE; i++) positions[i] = String.format("%3d", i);
        positions[userPos] = BLUE + "  P" + RESET;
        positions[botPos] = userPos == botPos ? BLUE + "P," + RED + "C" + RESET : RED + "  C" + RESET;
        for (int i = 0; i < SIZE; i++) System.out.print(positions[i] + (i % 10 == 9 ? "\n" : " :"));
    }
}
