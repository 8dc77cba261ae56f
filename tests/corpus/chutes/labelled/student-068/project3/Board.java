import java.io.File;
import java.io.IOException;
import java.util.Scanner;

public class Board {
    private final int SZ = 30;
    private String[] positions = new String[SZ + 7];
    private int[] configuration = new int[SZ + 7];
    private int pl, co;

    public Board(String fn) throws IOException {
        Scanner f = new Scanner(new File(fn));
        while (f.hasNext()) {
            String[] z = f.next().split(",");
            configuration[Integer.parseInt(z[0])] = Integer.parseInt(z[1]);
        }
        //System.out.println("got here");
    }

    public int getBoardSize() { return SZ; }
    public int getPlayerPosition() { return pl; }
    public int getComputerPosition() { return co; }

    public void setPlayerPosition(int dice) {
        pl += dice;
        // empty ones are 0 so max keeps it from going back to the start (that was my bug)
        int nw = Math.max(pl, configuration[pl]);
        if (nw > pl) System.out.println("  player: ladder!");
        if (nw < pl) System.out.println("  player: chute!");
        pl = nw;
        if (pl > SZ) {
            System.out.println("player wins, gg");
            System.exit(0);
        }
    }

    public void setComputerPosition(int dice) {
        co += dice;
        int nw = Math.max(co, configuration[co]);
        if (nw > co) System.out.println("  comp: ladder!");
        if (nw < co) System.out.println("  comp: chute!");
        co = nw;
        if (co > SZ) {
            System.out.println("comp wins, gg");
            System.exit(0);
        }
    }

    public void printBoard() {
        for (int i = 0; i <= SZ; i++) {
            positions[i] = "_";
            if (pl == i) positions[i] = "P";
            if (co == i) positions[i] = pl == i ? "P,C" : "C";
            System.out.print(positions[i] + " ");
        }
        System.out.println();
    }
}
