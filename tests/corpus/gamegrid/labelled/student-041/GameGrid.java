import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {

    public void run() {

        int[][] aWorld = new int[10][10];
        int iWallChance = 20;
        SecureRandom oGenerator = new SecureRandom();

        for (int iR = 0; iR < 10; iR++) {
            for (int iC = 0; iC < 10; iC++) {
                if (oGenerator.nextInt(100) < iWallChance) aWorld[iR][iC] = 1;
            }
        }
        aWorld[0][0] = 0;

        Scanner oScanner = new Scanner(System.in);
        LinkedList oVisited = new LinkedList();
        int iUserRow = 0, iUserCol = 0, iTotal = 0;
        boolean bLost = false, bWon = false;

        while (!bLost && !bWon) {

            System.out.println("Would you like to move down? (yes = down, no = right)");

            if (oScanner.nextLine().toLowerCase().startsWith("y")) iUserRow++;
            else iUserCol++;

            iTotal++;
            oVisited.addHeadNode(iUserRow, iUserCol);

            bLost = aWorld[iUserRow][iUserCol] == 1;
            bWon = !bLost && (iUserRow == 9 || iUserCol == 9);

        }

        // the 3s dont show up?? will ask in office hours
        while (oVisited.headNode != null) {
            Node oPlace = oVisited.removeHeadNode();
            aWorld[oPlace.xPosition][oPlace.yPosition] = 3;
        }

        System.out.print(bWon ? "You reached the other side and won! " : "You walked into a wall and lost! ");

        for (int iR = 0; iR < 10; iR++) {
            for (int iC = 0; iC < 10; iC++) {
                if (iR == iUserRow && iC == iUserCol) System.out.print("X ");
                else System.out.print(aWorld[iR][iC] + " ");
            }
            System.out.println();
        }

        System.out.println("You made a total of " + iTotal + " moves.");

    }

}
