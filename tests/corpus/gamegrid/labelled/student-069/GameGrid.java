import java.util.Random;
import java.util.Scanner;

// The origin is printed bottom left like a normal graph, so "down" (next row) goes up the screen.
public class GameGrid {
    public void run() {
        int n = 10;
        int[][] A = new int[n][n];
        Random R = new Random();
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++)
                A[y][x] = R.nextInt(6) + 1 == 6 ? 1 : 0; // P(wall) = 1/6
        A[0][0] = 0;

        Scanner S = new Scanner(System.in);
        LinkedList L = new LinkedList();
        int dy = 9, dx = 9; // distance that is left to each side
        boolean wall = false;
        while (dx * dy > 0 && !wall) {
            System.out.println(dy + " rows and " + dx + " columns to go. Type down or right.");
            String w = S.next();
            if (w.equals("down")) dy--;
            else if (w.equals("right")) dx--;
            else continue;
            L.addHeadNode(9 - dx, 9 - dy);
            wall = A[9 - dy][9 - dx] == 1;
        }

        int k = 0;
        try {
            while (true) {
                Node p = L.removeHeadNode();
                A[p.yPosition][p.xPosition] = 2;
                k++;
            }
        } catch (IllegalStateException done) {
            // list is used up
        }

        for (int y = n - 1; y >= 0; y--) {
            System.out.print("y=" + y + " | ");
            for (int x = 0; x < n; x++) {
                if (y + dy == 9 && x + dx == 9) System.out.print(wall ? "! " : "* ");
                else System.out.print(A[y][x] + " ");
            }
            System.out.println();
        }
        System.out.println("    +--------------------");
        System.out.println("  x = 0 1 2 3 4 5 6 7 8 9");
        System.out.println("Result: " + (wall ? "LOSS" : "WIN") + ", moves = " + k);
    }
}
