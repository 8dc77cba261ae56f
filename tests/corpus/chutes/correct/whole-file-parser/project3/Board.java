import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class Board {
    private static final int N = 100;
    private String[] positions = new String[N + 1];
    private int[] configuration = new int[N + 1];
    private int ppos = 0;
    private int cpos = 0;

    public Board(String name) throws IOException {
        // the last line of the file must not end with a line break
        String everything = Files.readString(Path.of(name));
        String[] numbers = everything.split(",");
        for (int i = 0; i < numbers.length; i += 2) {
            int key = Integer.parseInt(numbers[i].trim());
            configuration[key] = Integer.parseInt(numbers[i + 1].trim());
        }
        stamp();
    }

    private void stamp() {
        for (int i = 0; i <= N; i++) {
            positions[i] = "";
        }
        positions[ppos] += "P";
        positions[cpos] += (ppos == cpos) ? ",C" : "C";
    }

    public int getBoardSize() { return N; }
    public int getPlayerPosition() { return ppos; }
    public int getComputerPosition() { return cpos; }

    // squares 1 to N; a piece that has not moved yet waits beside the board
    public void printBoard() {
        if (!positions[0].isEmpty()) {
            System.out.println("start: " + positions[0]);
        }
        for (int i = 1; i <= N; i++) {
            System.out.printf("*%4s ", positions[i].isEmpty() ? String.format("%03d", i) : positions[i]);
            if (i % 10 == 0) {
                System.out.println("*");
            }
        }
    }

    public void setPlayerPosition(int dice) {
        ppos = ppos + dice;
        if (ppos >= N) {
            ppos = N;
            stamp();
            System.out.println("User wins!!!");
            printBoard();
            System.exit(0);
        }
        int to = configuration[ppos];
        if (to != 0) {
            System.out.println("User used a " + (to < ppos ? "chute" : "ladder") + "!!!");
            ppos = to;
            stamp();
            printBoard();
        }
        stamp();
    }

    public void setComputerPosition(int dice) {
        cpos = cpos + dice;
        if (cpos >= N) {
            cpos = N;
            stamp();
            System.out.println("Comp wins!!!");
            printBoard();
            System.exit(0);
        }
        int to = configuration[cpos];
        if (to != 0) {
            System.out.println("Comp used a " + (to < cpos ? "chute" : "ladder") + "!!!");
            cpos = to;
            stamp();
            printBoard();
        }
        stamp();
    }
}
