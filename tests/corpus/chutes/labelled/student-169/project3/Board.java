import java.io.*;

public class Board {
    private static final int SIZE = 100;
    private String[] positions = new String[SIZE];
    private int[] configuration = new int[SIZE];
    private int p, c;

    public Board(String file) {
        java.util.Arrays.fill(configuration, -1);
        try (BufferedReader br = new BufferedReader(new FileReader(file))) {
            String ln;
            while ((ln = br.readLine()) != null && !ln.isEmpty()) {
                String[] arr = ln.split(",");
                // arrays start at zero so take one off
                configuration[Integer.parseInt(arr[0]) - 1] = Integer.parseInt(arr[1]) - 1;
            }
        } catch (IOException e) {
            System.out.println("File error!");
        }
    }

    private int moveTo(int i, String n) {
        if (i >= SIZE) {
            System.out.println("Hooray, " + n + " wins!");
            System.exit(0);
        }
        if (configuration[i] < 0) return i;
        System.out.println("Look, " + n + " is on a " + (configuration[i] > i ? "ladder, going up!" : "chute, going down!"));
        return configuration[i];
    }

    public void setPlayerPosition(int dice) { p = moveTo(p + dice, "the player"); }
    public void setComputerPosition(int dice) { c = moveTo(c + dice, "the computer"); }
    public int getPlayerPosition() { return p; }
    public int getComputerPosition() { return c; }
    public int getBoardSize() { return SIZE; }

    public void printBoard() {
        for (int i = 0; i < SIZE; i++) {
            positions[i] = i == p && i == c ? "P,C" : i == p ? "P" : i == c ? "C" : "";
            System.out.printf("%4d %-3s", i + 1, positions[i]);
            if (i % 10 == 9) System.out.println();
        }
    }
}
