import java.util.LinkedList;
import java.util.Random;
import java.util.Scanner;
import java.awt.Point;

public class GameGrid {
    private int[][] layout = new int[10][10];

    public void run() {
        Random generator = new Random();
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                layout[i][j] = generator.nextFloat() < 0.25f ? 1 : 0;
            }
        }
        layout[0][0] = 0;
        LinkedList<Point> route = new LinkedList<>();
        Scanner reader = new Scanner(System.in);
        int iUserRow = 0;
        int iUserCol = 0;
        boolean active = true;

        while (active) {
            System.out.print("Next step (down/right)? ");
            String word = reader.nextLine().toLowerCase();
            if (word.startsWith("d")) {
                iUserRow++;
            } else if (word.startsWith("r")) {
                iUserCol++;
            } else {
                System.out.println("Try again.");
                continue;
            }
            route.addFirst(new Point(iUserRow, iUserCol));
            if (layout[iUserRow][iUserCol] == 1) {
                System.out.println("You hit a wall and lost.");
                active = false;
            }
            if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("You reached the end and won!");
                active = false;
            }
        }

        int length = route.size();
        while (!route.isEmpty()) {
            Point p = route.removeFirst();
            layout[p.x][p.y] = 3;
        }
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                System.out.print(i == iUserRow && j == iUserCol ? "X " : layout[i][j] + " ");
            }
            System.out.println();
        }
        System.out.println("Total number of moves: " + length);
    }
}
