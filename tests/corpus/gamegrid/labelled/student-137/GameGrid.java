import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    static int[][] grid = new int[10][10];
    static int iUserRow, iUserCol;
    static LinkedList list = new LinkedList();

    public void run() {
        Random r = new Random();
        Scanner s = new Scanner(System.in);
        int i = 0;
        while (i < 10) {
            int j = 0;
            while (j < 10) {
                if (Math.abs(r.nextInt() % 10) < 3) grid[i][j] = 1;
                j++;
            }
            i++;
        }
        grid[0][0] = 0;
        while (true) {
            System.out.println("Go down? Type yes, or no to go right instead.");
            String a = s.nextLine();
            if (a.toLowerCase().startsWith("y")) iUserRow++;
            else iUserCol++;
            list.addHeadNode(iUserRow, iUserCol);
            if (grid[iUserRow][iUserCol] == 1) finish("Too bad, you lose.");
            if (iUserRow == 9 || iUserCol == 9) finish("Great job, you win.");
        }
    }

    static void finish(String msg) {
        int c = 0;
        while (list.headNode != null) {
            Node n = list.removeHeadNode();
            grid[n.xPosition][n.yPosition] = 3;
            c++;
        }
        System.out.println(msg + " You used " + c + " moves.");
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == iUserRow && j == iUserCol) System.out.print("ME ");
                else System.out.print(grid[i][j] + "  ");
            }
            System.out.println();
        }
        System.exit(0);
    }
}
