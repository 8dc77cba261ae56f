import java.io.*;
import java.util.StringTokenizer;

public class Board {
    private static final int N = 100;
    private static final String[] NAME = {"Human", "Robot"};
    private String[] track = new String[N + 1];
    private int[] warp = new int[N + 1];
    private int[] at = {0, 0};

    public Board(String source) {
        try (BufferedReader r = new BufferedReader(new InputStreamReader(new FileInputStream(source)))) {
            for (String s = r.readLine(); s != null; s = r.readLine()) {
                StringTokenizer st = new StringTokenizer(s, ", ");
                if (st.countTokens() == 2)
                    warp[Integer.parseInt(st.nextToken())] = Integer.parseInt(st.nextToken());
            }
        } catch (IOException e) {
            System.err.println("bad file: " + e.getMessage());
        }
    }

    private void move(int who, int steps) {
        at[who] += steps;
        if (at[who] > N) {
            System.out.println("*** " + NAME[who] + " takes the game ***");
            System.exit(0);
        }
        int w = warp[at[who]];
        if (w > 0) {
            System.out.println("  >> " + (w > at[who] ? "LADDER" : "CHUTE") + " for " + NAME[who] + ": " + at[who] + " to " + w);
            at[who] = w;
        }
    }

    public void setPlayerPosition(int dice) { move(0, dice); }
    public void setComputerPosition(int dice) { move(1, dice); }
    public int getPlayerPosition() { return at[0]; }
    public int getComputerPosition() { return at[1]; }
    public int getBoardSize() { return N; }

    public void printBoard() {
        java.util.Arrays.fill(track, " . ");
        track[at[0]] = " P ";
        track[at[1]] = at[0] == at[1] ? "P,C" : " C ";
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < track.length; i++) {
            sb.append(track[i]).append((i + 1) % 20 == 0 ? "\n" : " ");
        }
        System.out.println(sb);
    }
}
