import java.util.*;
import java.io.*;
public class Board {
    final int S = 60;
    String[] positions = new String[S+1];
    int[] configuration = new int[S+1];
    int wanjia = 0;   // player
    int diannao = 0;  // computer

    public Board(String wenjian) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(new FileInputStream(wenjian)));
        while (in.ready()) {
            String[] a = in.readLine().split(",");
            if (a.length > 1) configuration[Integer.parseInt(a[0])] = Integer.parseInt(a[1]);
        }
    }
    public int getBoardSize() { return S; }
    public int getPlayerPosition() { return wanjia; }
    public int getComputerPosition() { return diannao; }
    public void setPlayerPosition(int dice) {
        int n = wanjia + dice;
        if (n > S) { System.out.println("player is win"); System.exit(0); }
        // empty place is 0 so use max, then not go back to 0
        wanjia = Math.max(n, configuration[n]);
        if (wanjia > n) System.out.println("player meet ladder");
        if (wanjia < n) System.out.println("player meet chute");
    }
    public void setComputerPosition(int dice) {
        int n = diannao + dice;
        if (n > S) { System.out.println("computer is win"); System.exit(0); }
        diannao = Math.max(n, configuration[n]);
        if (diannao > n) System.out.println("computer meet ladder");
        if (diannao < n) System.out.println("computer meet chute");
    }
    public void printBoard() {
        for (int i = 0; i <= S; i++) {
            positions[i] = i + "";
            if (i == wanjia && i == diannao) positions[i] += "(P,C)";
            else if (i == wanjia) positions[i] += "(P)";
            else if (i == diannao) positions[i] += "(C)";
            System.out.print(positions[i] + "  ");
            if (i % 12 == 0 && i != 0) System.out.println();
        }
        System.out.println("--------------------");
    }
}
