import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        Scanner objScan = new Scanner(System.in);
        Random objRand = new Random();
        LinkedList objList = new LinkedList();
        int[][] arrGrid = new int[10][10];
        int iWallChance = 3;
        String strMoves = ""; // ends up like DDRDR

        System.out.println("RULES: reach the far side = you win. Step on a 1 = game over.");
        System.out.print("Press ENTER when you are ready");
        objScan.nextLine();

        for (int i = 0; i < 10; i++) {
            int[] arrRow = new int[10];
            for (int j = 0; j < 10; j++) {
                if (objRand.nextInt(15) < iWallChance) arrRow[j] = 1;
            }
            arrGrid[i] = arrRow;
        }
        arrGrid[0][0] = 0;

        game:
        while (true) {
            System.out.print("So far [" + strMoves + "] next? D or R: ");
            String strIn = objScan.nextLine().toUpperCase();
            if (!strIn.matches("[DR]")) continue;
            strMoves = strMoves + strIn;

            // work out where they are from the start
            int iUserRow = 0;
            int iUserCol = 0;
            for (int i = 0; i < strMoves.length(); i++) {
                if (strMoves.charAt(i) == 'D') iUserRow++;
                else iUserCol++;
            }
            objList.addHeadNode(iUserRow, iUserCol);
            switch (arrGrid[iUserRow][iUserCol]) {
                case 1:
                    System.out.println("So close to winning, but that was a 1. Game over.");
                    break game;
                case 0:
                    if (iUserRow == 9 || iUserCol == 9) {
                        System.out.println("The game is over because you crossed the whole grid. You win!");
                        break game;
                    }
            }
        }

        // number the steps 101, 102... so they dont look like walls
        int iCount = 0;
        while (objList.headNode != null) {
            Node objNode = objList.removeHeadNode();
            arrGrid[objNode.xPosition][objNode.yPosition] = 100 + strMoves.length() - iCount;
            iCount++;
        }
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                System.out.print(arrGrid[i][j] + "\t");
            }
            System.out.println();
        }
        System.out.println("Total number of moves:");
        System.out.println(iCount);
        System.out.println("Thanks for playing Problem 3");
    }
}
