import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        SecureRandom oRandom = new SecureRandom();
        Scanner oScanner = new Scanner(System.in);
        LinkedList oPath = new LinkedList();
        int[][] aMaze = new int[10][10];
        int iWallChance = 15;
        int iUserRow = 0;
        int iUserCol = 0;
        int iCount = 0;
        boolean bCrashed = false;

        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (oRandom.nextInt(100) > iWallChance) {
                    aMaze[i][j] = 0;
                } else {
                    aMaze[i][j] = 1;
                }
            }
        }
        aMaze[0][0] = 0;

        //outer loop is the rows, inner loop is going across the row
        while (iUserRow < 9 && bCrashed == false) {
            boolean bSameRow = true;
            while (bSameRow && bCrashed == false) {
                System.out.print("Row " + iUserRow + ". Go right (R) or drop down (D)? ");
                String sMove = oScanner.next();
                if (sMove.equalsIgnoreCase("R")) {
                    if (iUserCol == 9) {
                        System.out.println("Can't go any further that way.");
                        continue;
                    }
                    iUserCol++;
                } else if (sMove.equalsIgnoreCase("D")) {
                    iUserRow++;
                    bSameRow = false;
                } else {
                    continue;
                }
                oPath.addHeadNode(iUserRow, iUserCol);
                bCrashed = aMaze[iUserRow][iUserCol] == 1;
            }
        }
        System.out.println(bCrashed ? "You crashed. You failed!" : "You got through. You won!");

        while (oPath.headNode != null) {
            Node oNode = oPath.removeHeadNode();
            aMaze[oNode.xPosition][oNode.yPosition] = 3;
            iCount++;
        }
        aMaze[iUserRow][iUserCol] = 8;
        for (int i = 0; i < 10; i++) {
            System.out.print("| ");
            for (int j = 0; j < 10; j++) {
                System.out.print(aMaze[i][j] + " ");
            }
            System.out.println("|");
        }
        System.out.println("It took you " + iCount + " move(s).");
    }
}
