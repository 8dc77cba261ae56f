import java.util.*;
import java.io.*;
public class Board {
    final static int S = 100;
    static String[] positions = new String[S];
    static int[] configuration = new int[S];
    int pp;
    int cp;
    public Board(String f) throws Exception {
        Scanner in = new Scanner(new File(f));
        while (in.hasNext()) {
            String[] arr = in.next().split(",");
            configuration[Integer.parseInt(arr[0])] = Integer.parseInt(arr[1]);
        }
    }
    public int getBoardSize() { return S; }
    public int getPlayerPosition() { return pp; }
    public int getComputerPosition() { return cp; }
    public void setPlayerPosition(int dice) {
        pp += dice;
        if (pp >= S) {
            System.out.println("player wins");
            System.exit(0);
        }
        if (configuration[pp] > pp) {
            pp = configuration[pp];
            System.out.println("player hit ladder");
        } else if (configuration[pp] < 0) {
            pp = configuration[pp];
            System.out.println("player hit chute");
        }
    }
    public void setComputerPosition(int dice) {
        cp += dice;
        if (cp >= S) {
            System.out.println("computer wins");
            System.exit(0);
        }
        if (configuration[cp] > cp) {
            cp = configuration[cp];
            System.out.println("computer hit ladder");
        } else if (configuration[cp] < 0) {
            cp = configuration[cp];
            System.out.println("computer hit chute");
        }
    }
    public void printBoard() {
        Arrays.fill(positions, "*");
        positions[pp] = "P";
        positions[cp] = cp == pp ? "P,C" : "C";
        for (int i = 0; i < S; i += 10)
            System.out.println(String.join(" ", Arrays.copyOfRange(positions, i, i + 10)));
    }
}
