import java.util.Random;
import java.util.Scanner;
// part 1 was working before I added the nodes, now its all red. sorry
public class GameGrid {
    public void run() {
        int[][] spaces = new int[10][10];
        Random random = new Random();
        for (int i = 0; i < 10; i++) {
            for (int k = 0; k < 10; k++) {
                if (random.nextInt(9) < 3) spaces[i][k] = 1;
            }
        }
        spaces[0][0] = 0;
        int iUserRow = 0;
        int iUserCol = 0;
        boolean going = true;
        Scanner scan = new Scanner(System.in);
        while (going) {
            LinkedList list = new LinkedList();
            System.out.println("down or right");
            String way = scan.next();
            if (way.equals("down")) iUserRow++;
            if (way.equals("right")) iUserCol++;
            list.addHeadNode(iUserRow, iUserCol);
            if (spaces[iUserRow][iUserCol] == 1) {
                System.out.println("failed");
                going = false;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("won");
                going = false;
            }
        }
        while (list.headNode != null) {
            list.removeHeadNode();
            spaces[Node.xPosition][Node.yPosition] = 3;
            count++;
        }
        for (int i = 0; i < 10; i++) {
            for (int k = 0; k < 10; k++) System.out.print(spaces[i][k] + " ");
            System.out.println();
        }
        System.out.println("moves " + count);
    }
}
