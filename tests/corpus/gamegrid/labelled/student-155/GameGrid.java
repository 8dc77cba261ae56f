import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        int[][] field = new int[10][10];
        Random rng = new Random();
        Scanner in = new Scanner(System.in);
        LinkedList ll = new LinkedList();
        for (int r = 0; r < 10; r++) {
            for (int c = 0; c < 10; c++) {
                field[r][c] = rng.nextInt(10) < 3 ? 1 : 0;
            }
        }
        field[0][0] = 0;
        int iUserRow = 0;
        int iUserCol = 0;
        boolean over = false;
        while (!over) {
            System.out.println("Your move (D or R)");
            if (in.next().equals("D")) {
                iUserRow++;
            } else {
                iUserCol++;
            }
            ll.addHeadNode(iUserRow, iUserCol);
            if (field[iUserRow][iUserCol] == 1) {
                System.out.println("Blocked, you lost");
                over = true;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("Winner!");
                over = true;
        }
        int total = 0;
        while (ll.headNode != null) {
            Node t = ll.removeHeadNode();
            field[t.xPosition][t.yPosition] = 3;
            total++;
        }
        for (int r = 0; r < 10; r++) {
            for (int c = 0; c < 10; c++) {
                System.out.print(field[r][c] + " ");
            }
            System.out.println();
        }
        System.out.println(total + " moves");
    }
}
