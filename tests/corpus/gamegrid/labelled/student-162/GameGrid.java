import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class GameGrid {
    enum State {
        PLAYING, WON, LOST
    }

    public void run() {
        final int N = 10;
        int[][] tiles = new int[N][N];
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                tiles[r][c] = ThreadLocalRandom.current().nextInt(1, 101) <= 22 ? 1 : 0;
            }
        }
        tiles[0][0] = 0;

        Scanner console = new Scanner(System.in);
        LinkedList log = new LinkedList();
        State state = State.PLAYING;
        int r = 0, c = 0;
        while (state == State.PLAYING) {
            System.out.printf("Turn %d - head (S)outh or (E)ast? ", log.size() + 1);
            switch (console.nextLine().strip().toUpperCase()) {
                case "S" -> r++;
                case "E" -> c++;
                default -> {
                    System.out.println("Huh?");
                    continue;
                }
            }
            log.addHeadNode(r, c);
            if (tiles[r][c] == 1) state = State.LOST;
            else if (r == N - 1 || c == N - 1) state = State.WON;
        }

        int count = 0;
        while (log.size() > 0) {
            var node = log.removeHeadNode();
            tiles[node.xPosition][node.yPosition] = 9;
            count++;
        }
        String bar = "+---".repeat(N) + "+";
        System.out.println(bar);
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                System.out.printf("| %s ", i == r && j == c ? "X" : String.valueOf(tiles[i][j]));
            }
            System.out.println("|");
            System.out.println(bar);
        }
        System.out.println(state == State.WON ? "The explorer is free. You win!" : "The explorer hit solid rock. You lose!");
        System.out.printf("%d move(s) in all%n", count);
        console.close();
    }
}
