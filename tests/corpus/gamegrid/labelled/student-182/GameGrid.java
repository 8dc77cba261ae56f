import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        int[][] table = setUp(new Random());
        Scanner kbd = new Scanner(System.in);
        LinkedList positions = new LinkedList();
        int iUserRow = 0;
        int iUserCol = 0;
        boolean stillGoing = true;
        while (stillGoing) {
            System.out.print("Enter 1 (down) or 2 (right): ");
            int selection = Integer.parseInt(kbd.nextLine().trim());
            if (selection != 1 && selection != 2) {
                continue;
            }
            iUserRow += selection == 1 ? 1 : 0;
            iUserCol += selection == 2 ? 1 : 0;
            positions.addHeadNode(iUserRow, iUserCol);
            if (table[iUserRow][iUserCol] == 1) {
                System.out.println("That one was blocked. You lose!");
                stillGoing = false;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("All the way across. You win!");
                stillGoing = false;
            }
        }
        int counter = 0;
        for (Node n = positions.removeHeadNode(); n != null; n = positions.removeHeadNode()) {
            table[n.xPosition][n.yPosition] = 3;
            counter++;
        }
        System.out.println("Moves taken: " + counter);
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == iUserRow && j == iUserCol) System.out.print("X ");
                else System.out.print(table[i][j] + " ");
            }
            System.out.println();
        }
    }

    private int[][] setUp(Random r) {
        int[][] t = new int[10][10];
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (r.nextDouble() > 0.75) t[i][j] = 1;
            }
        }
        t[0][0] = 0;
        return t;
    }
}
