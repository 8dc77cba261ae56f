import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

public class Board {
    static final int N = 100;
    String[] positions = new String[N];
    int[] configuration = new int[N];
    int[] where = {0, 0}; // 0 is player 1 is computer
    String[] names = {"Player", "Computer"};

    public Board(String path) {
        try {
            List<String> lines = Files.readAllLines(Paths.get(path));
            for (String l : lines) {
                if (l.length() < 3) continue;
                String[] t = l.split(",");
                configuration[Integer.parseInt(t[0])] = Integer.parseInt(t[1]);
            }
        } catch (Exception e) {
            e.printStackTrace();
        }
        mark();
    }

    void mark() {
        for (int i = 0; i < N; i++) positions[i] = "_";
        positions[where[0]] = "P";
        if (where[0] == where[1]) positions[where[1]] += ",C";
        else positions[where[1]] = "C";
    }

    void go(int k, int dice) {
        where[k] += dice;
        if (where[k] > N) {
            System.out.println("winner = " + names[k]);
            System.exit(0);
        }
        int dest = configuration[where[k]];
        if (dest > 0) {
            int diff = where[k] - dest;
            if (diff > 0) System.out.println(names[k] + " hit a LADDER");
            else System.out.println(names[k] + " hit a CHUTE");
            where[k] = dest;
        }
        mark();
    }

    public void setPlayerPosition(int dice) { go(0, dice); }
    public void setComputerPosition(int dice) { go(1, dice); }
    public int getPlayerPosition() { return where[0]; }
    public int getComputerPosition() { return where[1]; }
    public int getBoardSize() { return N; }

    public void printBoard() {
        String out = "";
        for (int i = 0; i < N; i++) {
            out += positions[i] + " ";
            if ((i + 1) % 25 == 0) out += "\n";
        }
        System.out.println(out);
    }
}
