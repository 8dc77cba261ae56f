import java.nio.file.*;

public class Board {
    private static final int BOARD_SIZE = 100;
    private String[] positions = new String[BOARD_SIZE];
    private int[] configuration = new int[BOARD_SIZE];
    private int pPos = 0, cPos = 0;

    public Board(String f) {
        try {
            for (String l : Files.readAllLines(Paths.get(f))) {
                String[] n = l.split(",");
                if (n.length > 1) configuration[Integer.valueOf(n[0])] = Integer.valueOf(n[1]);
            }
        } catch (java.io.IOException e) {
            e.printStackTrace();
        }
        update();
    }

    private void update() {
        java.util.Arrays.fill(positions, "");
        positions[pPos] = "P";
        positions[cPos] += cPos == pPos ? ",C" : "C";
    }

    public int getBoardSize() { return BOARD_SIZE; }
    public int getPlayerPosition() { return pPos; }
    public int getComputerPosition() { return cPos; }

    public void setPlayerPosition(int dice) {
        pPos += dice;
        if (pPos >= BOARD_SIZE) {
            System.out.println("The winner is: Player");
            System.exit(0);
        }
        int dest = configuration[pPos];
        if (dest > pPos) {
            System.out.println("Ladder! Player moves up to " + dest);
            pPos = dest;
        } else if (dest > 0) {
            System.out.println("Chute! Player moves down to " + dest);
            pPos = dest;
        }
        update();
    }

    public void setComputerPosition(int dice) {
        cPos += dice;
        if (cPos >= BOARD_SIZE) {
            System.out.println("The winner is: Computer");
            System.exit(0);
        }
        int dest = configuration[cPos];
        if (dest > cPos) {
            System.out.println("Ladder! Computer moves up to " + dest);
            cPos = dest;
        } else if (dest < 0) {
            System.out.println("Chute! Computer moves down to " + dest);
            cPos = dest;
        }
        update();
    }

    public void printBoard() {
        for (int i = 0; i < BOARD_SIZE; i++)
            System.out.print("[" + i + " " + positions[i] + "]" + (i % 10 == 9 ? "\n" : "\t"));
    }
}
