import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        Random random = new Random();
        Scanner scanner = new Scanner(System.in);
        LinkedList linkedList = new LinkedList();
        int[][] grid = new int[10][10];
        int iWallChance = 2;
        for (int i = 0; i < 10; i++)
        for (int j = 0; j < 10; j++)
        if (random.nextInt(10) < iWallChance) grid[i][j] = 1;
        grid[0][0] = 0;

        int iUserRow = 0;
        int iUserCol = 0;
        boolean finished = false;
            while (!finished) {
            System.out.print("Enter your move (down = d, right = r): ");
            switch (scanner.next()) {
                case "d":
                    iUserRow++;
                case "r":
                    iUserCol++;
            }
            linkedList.addHeadNode(iUserRow, iUserCol);
                if (grid[iUserRow][iUserCol] == 1) {
                System.out.println("You failed, there was a wall there");
                finished = true;
                }
                else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("You won, good job");
                finished = true;
                }
        }
        int moveCount = 0;
        while (linkedList.headNode != null) {
            Node node = linkedList.removeHeadNode();
            grid[node.xPosition][node.yPosition] = 3;
            moveCount++;
        }
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++)
            System.out.print(i == iUserRow && j == iUserCol ? "P " : grid[i][j] + " ");
        System.out.println();
        }
        //System.out.println(moveCount);
    }
}
