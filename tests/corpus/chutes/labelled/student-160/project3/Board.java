import java.io.*;
import java.util.*;

public class Board {
    private static class Token {
        String name;
        int index = 0;
        Token(String name) { this.name = name; }
    }

    private final int BOARD_SIZE = 100;
    private String[] positions = new String[BOARD_SIZE + 1];
    private int[] configuration = new int[BOARD_SIZE + 1];
    private Token player = new Token("Player");
    private Token computer = new Token("Computer");

    public Board(String fileName) throws FileNotFoundException {
        ArrayList<String> lines = new ArrayList<>();
        Scanner sc = new Scanner(new File(fileName));
        while (sc.hasNext()) lines.add(sc.next());
        for (String l : lines) {
            String[] f = l.split(",");
            configuration[Integer.parseInt(f[0])] = Integer.parseInt(f[1]);
        }
    }

    private void step(Token t, int dice) {
        t.index += dice;
        if (t.index > BOARD_SIZE) {
            System.out.println("And that's the game! " + t.name + " wins!");
            System.exit(0);
        }
        int target = configuration[t.index];
        if (target != 0) {
            String what = target > t.index ? "bottom of a ladder" : "top of a chute";
            t.index = target;
            System.out.println(t.name + " stepped on the " + what + ".");
            printBoard();
        }
    }

    public void setPlayerPosition(int dice) { step(player, dice); }
    public void setComputerPosition(int dice) { step(computer, dice); }
    public int getPlayerPosition() { return player.index; }
    public int getComputerPosition() { return computer.index; }
    public int getBoardSize() { return BOARD_SIZE; }

    public void printBoard() {
        Arrays.fill(positions, "___");
        positions[player.index] = "_P_";
        positions[computer.index] = player.index == computer.index ? "P,C" : "_C_";
        for (int i = 0; i < positions.length; i++) {
            System.out.print(positions[i] + " ");
            if (i % 15 == 14) System.out.println();
        }
        System.out.println("\n");
    }
}
