import java.io.*;

public class Board {
    public static final int SIZE = 100;
    private String[] positions = new String[SIZE];
    private int[] configuration = new int[SIZE];
    private int[] where = {0, 0}; // player, computer

    public Board(String configName) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(new FileInputStream(configName)));
        String row = in.readLine();
        while (row != null && !row.isEmpty()) {
            String[] bits = row.split(",");
            configuration[Integer.parseInt(bits[0])] = Integer.parseInt(bits[1]);
            row = in.readLine();
        }
        in.close();
        fill();
    }

    private void fill() {
        for (int i = 0; i < SIZE; i++) {
            positions[i] = "";
        }
        positions[where[0]] = "P";
        positions[where[1]] = where[0] == where[1] ? "P&C" : "C";
    }

    private void move(int who, int dice) {
        where[who] += dice;
        if (where[who] >= SIZE) {
            System.out.println((who == 0 ? "Player" : "Computer") + " is the winner.");
            System.exit(0);
        }
        if (configuration[where[who]] != 0) {
            where[who] = configuration[where[who]];
        }
        fill();
    }

    public void setPlayerPosition(int dice) { move(0, dice); }
    public void setComputerPosition(int dice) { move(1, dice); }
    public int getPlayerPosition() { return where[0]; }
    public int getComputerPosition() { return where[1]; }
    public int getBoardSize() { return SIZE; }

    public void printBoard() {
        for (int i = 0; i < SIZE; i++) {
            System.out.print(positions[i].isEmpty() ? "_ " : positions[i] + " ");
            if (i % 10 == 9) {
                System.out.println();
            }
        }
    }
}
