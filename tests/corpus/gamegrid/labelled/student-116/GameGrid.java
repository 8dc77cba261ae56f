import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        int[][] map = new int[10][10];
        Random r = new Random();
        for (int i = 0; i < 10; i++)
            for (int j = 0; j < 10; j++)
                if (r.nextInt(10) < 3) map[i][j] = 1;
        map[0][0] = 0;
        int row = 0, col = 0;
        Scanner s = new Scanner(System.in);
        LinkedList moves = new LinkedList();
        boolean over = false;
        while (!over) {
            System.out.println("d or r?");
            if (s.next().equals("d")) row++;
            else col++;
            moves.addHeadNode(row, col);
            if (map[row][col] == 1) {
                System.out.println("You lost");
                over = true;
            } else if (row == 9 || col == 9) {
                System.out.println("You won");
                over = true;
            }
        }
        while (moves.headNode != null) {
            int count = 0;
            Node n = moves.removeHeadNode();
            map[n.xPosition][n.yPosition] = 3;
            count++;
        }
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) System.out.print(map[i][j] + " ");
            System.out.println();
        }
        System.out.println("moves taken " + count);
    }
}
