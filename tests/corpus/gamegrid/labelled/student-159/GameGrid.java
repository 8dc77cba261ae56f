import java.io.*;
import java.util.Arrays;
import java.util.Random;

public class GameGrid {
    public void run() {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Random dice = new Random(System.nanoTime());
        int[][] cells = new int[10][10];
        int iWallChance = 3;
        for (int i = 0; i <= 9; i++) {
            for (int j = 0; j <= 9; j++) {
                int roll = dice.nextInt(10) + 1;
                cells[i][j] = roll <= iWallChance ? 1 : 0;
            }
        }
        cells[0][0] = 0;
        int iUserRow = 0, iUserCol = 0;
        LinkedList crumbs = new LinkedList();
        boolean stop = false;

        while (!stop) {
            System.out.println("You are at (" + iUserRow + ", " + iUserCol + "). Would you like to go \"down\" or \"right\"?");
            String line = "";
            try {
                line = br.readLine().trim().toLowerCase();
            } catch (IOException e) {
                e.printStackTrace();
            }
            if (!line.equals("down") && !line.equals("right")) {
                System.out.println("I need the whole word.");
            } else {
                if (line.equals("down")) {
                    ++iUserRow;
                } else {
                    ++iUserCol;
                }
                crumbs.addHeadNode(iUserRow, iUserCol);
                if (cells[iUserRow][iUserCol] != 0) {
                    System.out.println("That space is blocked, so you did not win.");
                    stop = true;
                } else if (Math.max(iUserRow, iUserCol) == 9) {
                    System.out.println("Victory! You reached the edge.");
                    stop = true;
                }
            }
        }

        int howMany = 0;
        while (!crumbs.isEmpty()) {
            Node n = crumbs.removeHeadNode();
            cells[n.xPosition][n.yPosition] = 4;
            howMany++;
        }
        // 8 shows where you stopped
        cells[iUserRow][iUserCol] = 8;
        for (int[] r : cells) {
            System.out.println(Arrays.toString(r));
        }
        System.out.println("Player moves: " + howMany);
    }
}
