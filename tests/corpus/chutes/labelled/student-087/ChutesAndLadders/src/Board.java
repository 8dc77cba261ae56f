import java.io.*;
import java.util.*;

public class Board {
    private int boardSize = 100; // constant
    private String[] positions;
    private HashMap<Integer, Integer> configuration = new HashMap<>();
    private int curP;
    private int curC;

    public Board(String fname) {
        positions = new String[boardSize];
        try {
            Scanner sc = new Scanner(new File(fname));
            while (sc.hasNext()) {
                String[] kv = sc.next().split(",");
                configuration.put(Integer.parseInt(kv[0]), Integer.parseInt(kv[1]));
            }
        } catch (FileNotFoundException e) {
            throw new RuntimeException(e);
        }
        System.out.println(configuration);
    }
    public int getBoardSize() { return boardSize; }
    public int getPlayerPosition() { return curP; }
    public int getComputerPosition() { return curC; }

    public void printBoard() {
        positions = new String[boardSize];
        positions[curC] = "C";
        positions[curP] = (curP == curC) ? "P/C" : "P";
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < boardSize; i++) {
            sb.append(positions[i] == null ? "*" : positions[i]).append(i % 25 == 24 ? "\n" : " ");
        }
        System.out.println(sb);
    }
    public void setPlayerPosition(int dice) {
        curP += dice;
        if (configuration.containsKey(curP)) {
            int t = configuration.get(curP);
            System.out.println("P " + (t > curP ? "ladder" : "chute") + " " + curP + "=>" + t);
            curP = t;
        }
        if (curP >= boardSize) {
            System.out.println("P wins");
            System.exit(0);
        }
    }
    public void setComputerPosition(int dice) {
        curC += dice;
        if (configuration.containsKey(curC)) {
            int t = configuration.get(curC);
            System.out.println("C " + (t > curC ? "ladder" : "chute") + " " + curC + "=>" + t);
            curC = t;
        }
        if (curC >= boardSize) {
            System.out.println("C wins");
            System.exit(0);
        }
    }
}
