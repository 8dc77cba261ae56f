import java.io.*;
import java.security.SecureRandom;

public class GameGrid {
    public void run() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        SecureRandom rng = new SecureRandom();
        int[][] cells = new int[10][10];
        for (int[] line : cells)
            for (int i = 0; i < line.length; i++)
                if (rng.nextInt(100) < 18) line[i] = 1;
        cells[0][0] = 0;
        int[] me = {0, 0};
        int turn = 1;
        LinkedList crumbs = new LinkedList();
        game:
        for (;; turn++) {
            int which = -1;
            while (which == -1) {
                System.out.print("Move #" + turn + " [s = down / d = right]: ");
                String typed = br.readLine();
                if (typed.equals("s")) which = 0;
                if (typed.equals("d")) which = 1;
            }
            me[which]++;
            crumbs.addHeadNode(me[0], me[1]);
            System.out.println("DEBUG cell=" + cells[me[0]][me[1]] + " r=" + me[0] + " c=" + me[1]);
            switch (cells[me[0]][me[1]]) {
                case 1:
                    System.out.println("BONK. game over :(");
                    break game;
                case 0:
                    if (me[which] == 9) {
                        System.out.println("Game over, you beat the maze :)");
                        break game;
                    }
            }
        }
        // number the path backwards so you can see the order
        int left = turn;
        turn = 0;
        while (crumbs.headNode != null) {
            Node c = crumbs.removeHeadNode();
            cells[c.xPosition][c.yPosition] = 10 + left;
            left--;
            turn++;
        }
        for (int[] line : cells) {
            for (int v : line) System.out.print(String.format("%3d", v));
            System.out.println();
        }
        System.out.println("It took " + turn + " moves and you stopped at " + me[0] + "," + me[1]);
    }
}
