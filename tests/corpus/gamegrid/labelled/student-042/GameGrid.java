import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    private final int[][] g = new int[10][10];
    private final LinkedList l = new LinkedList();
    private int h, w; // height, width

    public void run() {
        Random R = new Random();
        for (int[] t : g) for (int i = 0; i < 10; i++) t[i] = R.nextInt(9) < 2 ? 1 : 0;
        g[0][0] = 0;
        Scanner S = new Scanner(System.in);
        // I drew it like a graph in math so 0,0 is bottom left and rows go up
        System.out.println("CLIMB - start at bottom left, reach the top or the right side");
        show();
        for (;;) {
            System.out.print("w=up d=right> ");
            String k = S.next();
            if (!k.matches("[wd]")) continue;
            if (k.equals("w")) h++; else w++;
            l.addHeadNode(w, h);
            if (g[h][w] == 1) { System.out.println("Wall. Failure."); break; }
            if (h == 9 | w == 9) { System.out.println("Success!"); break; }
        }
        int m = 0;
        while (l.headNode != null) { Node n = l.removeHeadNode(); g[n.yPosition][n.xPosition] = -1; m++; }
        show();
        System.out.println("moves=" + m);
    }

    private void show() {
        for (int y = 9; y >= 0; y--) {
            System.out.print(y + " |");
            for (int x = 0; x < 10; x++) System.out.printf("%3s", y == h && x == w ? "me" : g[y][x]);
            System.out.println();
        }
        System.out.println("  +------------------------------");
        System.out.println("     0  1  2  3  4  5  6  7  8  9");
    }
}
