import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    enum State { PLAYING, WON, LOST }

    private final Random rng = new Random(100); // numbers up to 100
    private final int[][] tiles = new int[10][10];
    private final LinkedList stack = new LinkedList();
    private int r, c;

    public void startGame() {
        generate();
        Scanner stdin = new Scanner(System.in);
        State state = State.PLAYING;
        while (state == State.PLAYING) {
            System.out.print("move [j: down | l: right] $ ");
            state = step(stdin.nextLine());
        }
        int n = unwind();
        render();
        System.out.println("result=" + state + " moves=" + n + " final=(" + r + "," + c + ")");
    }

    private void generate() {
        for (int i = 0; i < tiles.length; i++)
            for (int j = 0; j < tiles.length; j++)
                tiles[i][j] = rng.nextFloat() < 0.15f ? 1 : 0;
        tiles[0][0] = 0;
    }

    private State step(String cmd) {
        if ("j".equals(cmd)) r++;
        else if ("l".equals(cmd)) c++;
        else return State.PLAYING;
        stack.push(r, c);
        if (tiles[r][c] == 1) return State.LOST;
        return r == 9 || c == 9 ? State.WON : State.PLAYING;
    }

    private int unwind() {
        int n = 0;
        for (; stack.hasMore(); n++) {
            Node at = stack.pop();
            tiles[at.row][at.col] = 6;
        }
        return n;
    }

    private void render() {
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < tiles.length; i++)
            for (int j = 0; j < tiles.length; j++)
                sb.append(i == r && j == c ? "#" : tiles[i][j]).append(j == 9 ? "\n" : ",");
        System.out.print(sb);
    }
}
