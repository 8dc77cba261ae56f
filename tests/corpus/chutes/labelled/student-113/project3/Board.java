import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;

public class Board {
    private static final int SIZE = 100;
    private String[] positions = new String[SIZE];
    private int[] configuration = new int[SIZE];
    private int pIndex, cIndex;

    public Board(String file) {
        draw();
        try {
            BufferedReader in = new BufferedReader(new FileReader(file));
            while (in.ready()) {
                String[] v = in.readLine().split(",");
                configuration[Integer.parseInt(v[0].trim())] = Integer.parseInt(v[1].trim());
            }
            in.close();
        } catch (IOException e) {
            System.out.println(e);
        }
    }

    private void draw() {
        for (int i = 0; i < SIZE; i++) positions[i] = "";
        positions[cIndex] = "C";
        positions[pIndex] = pIndex == cIndex ? "P,C" : "P";
    }

    public int getBoardSize() { return SIZE; }
    public int getPlayerPosition() { return pIndex; }
    public int getComputerPosition() { return cIndex; }

    public void setPlayerPosition(int dice) {
        int next = pIndex + dice;
        if (next > SIZE) {
            System.out.println("The Player has won the game.");
            System.exit(0);
        }
        pIndex = configuration[next] == 0 ? next : configuration[next];
        if (pIndex > next) System.out.println("Ladder: Player moves up to " + pIndex);
        if (pIndex < next) System.out.println("Chute: Player moves down to " + pIndex);
        draw();
    }

    public void setComputerPosition(int dice) {
        int next = cIndex + dice;
        if (next > SIZE) {
            System.out.println("The Computer has won the game.");
            System.exit(0);
        }
        cIndex = configuration[next] == 0 ? next : configuration[next];
        if (cIndex > next) System.out.println("Ladder: Computer moves up to " + cIndex);
        if (cIndex < next) System.out.println("Chute: Computer moves down to " + cIndex);
        draw();
    }

    public void printBoard() {
        for (int r = 0; r < SIZE; r += 10) {
            for (int i = r; i < r + 10; i++) System.out.print("| " + i + " " + positions[i] + " ");
            System.out.println("|");
        }
    }
}
