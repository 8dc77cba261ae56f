import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        // Declare vars.
        int[][] aGameGrid = new int[10][10];
        SecureRandom oRand = new SecureRandom();
        Scanner oInput = new Scanner(System.in);
        LinkedList oPath = new LinkedList();
        int iWallChance = 30;
        int iUserRow = 0;
        int iUserCol = 0;
        int iCount = 0;
        boolean bDone = false;

        // Fill it.
        for (int y = 0; y < 10; y++) {
            for (int x = 0; x < 10; x++) {
                if (oRand.nextInt(100) <= iWallChance) {
                    aGameGrid[x][y] = 1;
                }
            }
        }
        aGameGrid[0][0] = 0;

        // Play.
        while (bDone == false) {
            System.out.println("Press S to go down or D to go right");
            String sKey = oInput.nextLine();
            if (sKey.equals("S")) {
                iUserCol++;
                oPath.addHeadNode(iUserRow, iUserCol);
            } else if (sKey.equals("D")) {
                iUserRow++;
                oPath.addHeadNode(iUserRow, iUserCol);
            }
            if (aGameGrid[iUserRow][iUserCol] == 1) {
                System.out.println("You have failed.");
                bDone = true;
            }
            if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("You have won.");
                bDone = true;
            }
        }

        // Mark it. (had to use headNode here or it gave null pointer)
        while (oPath.headNode != null) {
            aGameGrid[oPath.headNode.xPosition][oPath.headNode.yPosition] = 5;
            oPath.removeHeadNode();
            iCount++;
        }

        // Print it.
        for (int y = 0; y < 10; y++) {
            for (int x = 0; x < 10; x++) {
                if (x == iUserRow && y == iUserCol) {
                    System.out.print("X");
                } else {
                    System.out.print(aGameGrid[x][y] + " ");
                }
            }
            System.out.println("");
        }
        System.out.println("Number of moves = " + iCount);
    }
}
