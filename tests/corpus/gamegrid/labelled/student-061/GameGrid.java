import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

// added full WASD + live map because why not
public class GameGrid {
    int[][] map = new int[10][10];
    int px = 0, py = 0;

    public void run() {
        for (int y = 0; y < 10; y++)
            for (int x = 0; x < 10; x++)
                map[y][x] = ThreadLocalRandom.current().nextInt(1, 101) <= 25 ? 1 : 0;
        map[py][px] = 0;
        var history = new LinkedList();
        var in = new Scanner(System.in);
        boolean gg = false;
        while (!gg) {
            draw();
            System.out.print("w up / a left / s down / d right / q quit\n> ");
            int nx = px, ny = py;
            switch (in.next().toLowerCase()) {
                case "w" -> ny--;
                case "a" -> nx--;
                case "s" -> ny++;
                case "d" -> nx++;
                case "q" -> { System.out.println("rage quit lol"); return; }
                default -> { continue; }
            }
            if (nx < 0 || ny < 0) {
                System.out.println("thats off the map");
                continue;
            }
            px = nx;
            py = ny;
            history.addHeadNode(px, py);
            gg = map[py][px] == 1 || px == 9 || py == 9;
        }
        String result = map[py][px] == 1 ? "WASTED - you hit a wall" : "LEVEL COMPLETE - you beat the maze";
        int score = 0;
        while (history.size > 0) {
            var n = history.removeHeadNode();
            map[n.yPosition][n.xPosition] = 3;
            score++;
        }
        draw();
        System.out.println(result + " (" + score + " moves)");
    }

    void draw() {
        var sb = new StringBuilder("=====================\n");
        for (int y = 0; y < 10; y++) {
            for (int x = 0; x < 10; x++) {
                if (x == px && y == py) sb.append(" @");
                else if (map[y][x] == 1) sb.append(" #");
                else if (map[y][x] == 3) sb.append(" o");
                else sb.append(" .");
            }
            sb.append("\n");
        }
        System.out.println(sb + "=====================");
    }
}
