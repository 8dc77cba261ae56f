import java.io.*;
import java.util.StringTokenizer;

public class Board {
    private final int N = 100;
    private String[] positions = new String[N];
    private int[] configuration = new int[N];
    private int[] where = {0, 0}; // 0 = human, 1 = robot
    private String[] names = {"Human", "Robot"};

    public Board(String filename) {
        try (BufferedReader r = new BufferedReader(new FileReader(filename))) {
            for (String line = r.readLine(); line != null; line = r.readLine()) {
                StringTokenizer st = new StringTokenizer(line, ", ");
                if (st.countTokens() == 2) {
                    int from = Integer.parseInt(st.nextToken());
                    configuration[from] = Integer.parseInt(st.nextToken());
                }
            }
        } catch (IOException ex) {
            System.out.println("File problem: " + ex.getMessage());
            System.exit(1);
        }
    }

    private void move(int id, int dice) {
        where[id] += dice;
        if (where[id] >= N) {
            System.out.println("GAME OVER - " + names[id] + " has won");
            System.exit(0);
        }
        int dest = configuration[where[id]];
        if (dest == 0) return;
        if (dest < where[id]) System.out.println("CHUTE! " + names[id] + " drops " + (where[id] - dest) + " squares");
        else System.out.println("LADDER! " + names[id] + " gains " + (dest - where[id]) + " squares");
        where[id] = dest;
    }

    public void setPlayerPosition(int dice) { move(0, dice); }
    public void setComputerPosition(int dice) { move(1, dice); }
    public int getPlayerPosition() { return where[0]; }
    public int getComputerPosition() { return where[1]; }
    public int getBoardSize() { return N; }

    public void printBoard() {
        String bar = "+" + "---+".repeat(10);
        System.out.println(bar);
        for (int i = 0; i < N; i++) {
            if (i == where[0] && i == where[1]) positions[i] = "P,C";
            else if (i == where[0]) positions[i] = " P ";
            else if (i == where[1]) positions[i] = " C ";
            else positions[i] = "   ";
            System.out.print("|" + positions[i]);
            if (i % 10 == 9) System.out.println("|\n" + bar);
        }
    }
}
