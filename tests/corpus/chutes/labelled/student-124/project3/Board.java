import java.io.File;
import java.io.IOException;
import java.util.Scanner;

public class Board {
    private static final int SIZE = 100;
    private static final int NONE = -1;
    private String[] positions;
    private int[] configuration;
    private int playerAt;
    private int computerAt;

    public Board(String filename) {
        positions = new String[SIZE];
        configuration = new int[SIZE];
        int i = 0;
        while (i < SIZE) {
            positions[i] = "";
            configuration[i] = NONE;
            i++;
        }
        positions[0] = "P,C";
        try {
            Scanner s = new Scanner(new File(filename));
            while (s.hasNextLine()) {
                String[] tok = s.nextLine().split("\\s*,\\s*");
                if (tok.length < 2) continue;
                configuration[Integer.parseInt(tok[0])] = Integer.parseInt(tok[1]);
            }
        } catch (IOException | NumberFormatException e) {
            System.out.println("Trouble loading the board, playing with a plain one.");
        }
    }

    public int getBoardSize() { return SIZE; }
    public int getPlayerPosition() { return playerAt; }
    public int getComputerPosition() { return computerAt; }

    public void setPlayerPosition(int dice) { move(true, dice); }
    public void setComputerPosition(int dice) { move(false, dice); }

    private void move(boolean isPlayer, int dice) {
        String label = isPlayer ? "Player" : "Computer";
        int old = isPlayer ? playerAt : computerAt;
        int now = old + dice;
        if (now >= SIZE) {
            System.out.println(label + " rolled a " + dice + " and WINS!");
            System.exit(0);
        }
        if (configuration[now] != NONE) {
            switch (Integer.signum(configuration[now] - now)) {
                case 1 -> System.out.println(label + " steps onto a ladder at " + now + ".");
                case -1 -> System.out.println(label + " slips into a chute at " + now + ".");
            }
            now = configuration[now];
        }
        if (isPlayer) playerAt = now; else computerAt = now;
        positions[old] = "";
        positions[playerAt] = "P";
        positions[computerAt] = playerAt == computerAt ? "P,C" : "C";
    }

    public void printBoard() {
        for (int start = 0; start < SIZE; start += 20) {
            String top = "", bottom = "";
            for (int i = start; i < start + 20 && i < SIZE; i++) {
                top += String.format("%-4d", i);
                bottom += String.format("%-4s", positions[i].isEmpty() ? "_" : positions[i]);
            }
            System.out.println(top);
            System.out.println(bottom);
        }
    }
}
