import java.security.SecureRandom;
import java.util.InputMismatchException;
import java.util.Scanner;

public class GameGrid {
    public void run() throws InterruptedException {
        SecureRandom oRng = new SecureRandom();
        Scanner oIn = new Scanner(System.in);
        LinkedList oCrumbs = new LinkedList();
        String[] asTips = {"Tip: walls hurt.", "Tip: you can't win by standing still.", "Tip: don't lose."};
        System.out.println(asTips[oRng.nextInt(asTips.length)]);

        int[][] aiCells = new int[10][10];
        System.out.print("Building maze");
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) aiCells[i][j] = oRng.nextInt(100) >= 18 ? 0 : 1;
            System.out.print(".");
            Thread.sleep(15);
        }
        System.out.println();
        aiCells[0][0] = 0;

        int iUserRow = 0, iUserCol = 0;
        boolean bRunning = true, bCrashed = false;
        oCrumbs.addHeadNode(0, 0);
        while (bRunning) {
            System.out.println("Below you: " + aiCells[iUserRow + 1][iUserCol] + "   Right of you: " + aiCells[iUserRow][iUserCol + 1]);
            System.out.print("Down(1) Right(2): ");
            int iKey = 0;
            try {
                iKey = oIn.nextInt();
            } catch (InputMismatchException e) {
                oIn.nextLine();
            }
            if (iKey != 1 && iKey != 2) {
                System.out.println("Only 1 or 2 please");
                continue;
            }
            iUserRow += 2 - iKey;
            iUserCol += iKey - 1;
            oCrumbs.addHeadNode(iUserRow, iUserCol);
            if (aiCells[iUserRow][iUserCol] == 1) { bCrashed = true; bRunning = false; }
            if (iUserRow == 9 || iUserCol == 9) bRunning = false;
        }

        int iMoves = -1; // start square isnt a move
        do {
            Node oCrumb = oCrumbs.removeHeadNode();
            aiCells[oCrumb.xPosition][oCrumb.yPosition] = 7;
            iMoves++;
        } while (oCrumbs.getHeadNode() != null);

        System.out.println("\n====== GAME OVER ======");
        for (int i = 0; i < 10; i++) {
            System.out.print("Row " + (i + 1) + ":\t");
            for (int j = 0; j < 10; j++) {
                if (i == iUserRow && j == iUserCol) System.out.print("(" + aiCells[i][j] + ")");
                else System.out.print(" " + aiCells[i][j] + " ");
            }
            System.out.println();
        }
        System.out.println("After " + iMoves + " moves you " + (bCrashed ? "crashed into a wall and failed." : "got through. You win!"));
    }
}
