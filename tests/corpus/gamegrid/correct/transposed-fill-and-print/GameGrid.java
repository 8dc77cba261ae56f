import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        SecureRandom oRand = new SecureRandom();
        Scanner oScan = new Scanner(System.in);
        int[][] aiGrid = new int[10][10];
        int iWallChance = 30;
        int iUserRow = 0;
        int iUserCol = 0;

        // x goes across and y goes down
        for (int y = 0; y < 10; y++) {
            for (int x = 0; x < 10; x++) {
                int iDraw = oRand.nextInt(100);
                if (iDraw <= iWallChance) {
                    aiGrid[x][y] = 1;
                }
            }
        }
        aiGrid[0][0] = 0;
        for (int y = 0; y < 10; y++) {
            for (int x = 0; x < 10; x++) {
                System.out.print(aiGrid[x][y] + "  ");
            }
            System.out.println();
        }

        LinkedList oList = new LinkedList();
        boolean bExit = false;
        while (bExit == false) {
            System.out.print("Enter 1 to go right or 2 to go down: ");
            int iMove = oScan.nextInt();
            if (iMove == 2) {
                iUserCol = iUserCol + 1;
            } else {
                iUserRow = iUserRow + 1;
            }
            oList.addHeadNode(iUserRow, iUserCol);
            if (aiGrid[iUserRow][iUserCol] == 1) {
                System.out.println("Sorry, that was a wall. Game over.");
                bExit = true;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("You made it out of the maze!");
                bExit = true;
            }
        }

        int iMoves = 0;
        while (oList.headNode != null) {
            Node oNode = oList.removeHeadNode();
            aiGrid[oNode.xPosition][oNode.yPosition] = 7;
            iMoves++;
        }
        for (int y = 0; y < 10; y++) {
            for (int x = 0; x < 10; x++) {
                if (x == iUserRow && y == iUserCol) {
                    System.out.print("X  ");
                } else {
                    System.out.print("" + aiGrid[x][y] + "  ");
                }
            }
            System.out.println();
        }
        System.out.println("You moved " + iMoves + " times.");
    }
}
