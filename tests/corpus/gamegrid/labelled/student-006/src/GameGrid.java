import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class GameGrid {
    private static final int N = 10;
    private final Scanner in = new Scanner(System.in);
    private int wins, losses;

    public void run() {
        System.out.println("""
                ==========================
                   D U N G E O N  R U N
                ==========================
                 w = up      a = left
                 s = down    d = right
                 q = give up
                """);
        System.out.print("Press ENTER to begin...");
        in.nextLine();
        do {
            playOnce();
            System.out.printf("Wins: %d  Losses: %d%n", wins, losses);
            System.out.print("Another round? (y/n) ");
        } while (in.hasNextLine() && in.nextLine().strip().equalsIgnoreCase("y"));
        System.out.println("Bye!");
    }

    private void playOnce() {
        int[][] map = new int[N][N];
        for (int[] line : map)
            for (int i = 0; i < N; i++)
                line[i] = ThreadLocalRandom.current().nextInt(5) == 0 ? 1 : 0;
        map[0][0] = 0;

        var history = new LinkedList();
        int row = 0, col = 0;
        String result = null;
        while (result == null) {
            draw(map, row, col);
            System.out.print("> ");
            int r = row, c = col;
            switch (in.nextLine().strip().toLowerCase()) {
                case "w" -> r--;
                case "a" -> c--;
                case "s" -> r++;
                case "d" -> c++;
                case "q" -> { return; }
                default -> r = -1;
            }
            if (r < 0 || c < 0) {
                System.out.println("You can't go that way.");
                continue;
            }
            row = r;
            col = c;
            history.addHeadNode(col, row);
            if (map[row][col] == 1) {
                result = "*** YOU DIED ***";
                losses++;
            } else if (Math.max(row, col) == N - 1) {
                result = "*** VICTORY ***";
                wins++;
            }
        }

        int count = 0;
        Node n;
        while ((n = history.removeHeadNode()) != null) {
            map[n.yPosition][n.xPosition] = 8;
            count++;
        }
        System.out.println(result);
        draw(map, row, col);
        System.out.println("That took " + count + (count == 1 ? " move." : " moves."));
    }

    private void draw(int[][] map, int row, int col) {
        System.out.print("\n   ");
        for (int c = 0; c < N; c++) System.out.printf("%2d", c);
        System.out.println();
        for (int r = 0; r < N; r++) {
            System.out.print(r + " |");
            for (int c = 0; c < N; c++)
                System.out.print(" " + (r == row && c == col ? "P" : map[r][c] == 8 ? "*" : map[r][c]));
            System.out.println();
        }
    }
}
