import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    static int[][] arrBoard = new int[10][10];
    static int intRow = 0;
    static int intCol = 0;

    public void playGame() {
        SecureRandom objRand = new SecureRandom();
        Scanner objScan = new Scanner(System.in);
        LinkedList objList = new LinkedList();
        for (int i = 0; i < 10; i++) { for (int j = 0; j < 10; j++) {
            int intRoll = objRand.nextInt(10);
            if (intRoll < 3) { arrBoard[i][j] = 1; } else { arrBoard[i][j] = 0; }
        } }
        arrBoard[0][0] = 0;
        boolean blnOver = false;
        while (!blnOver) {
            System.out.println("--------MENU--------");
            System.out.println("A. Move Down");
            System.out.println("B. Move Right");
            System.out.println("--------------------");
            String strPick = objScan.nextLine().toUpperCase();
            if (strPick.equals("A")) { intRow++; }
            else if (strPick.equals("B")) { intCol++; }
            else { System.out.println("Not a option"); continue; }
            objList.addHeadNode(intCol, intRow); //x is across y is down
            if (arrBoard[intRow][intCol] == 1) { System.out.println("You ran in to a wall, you loose"); blnOver = true; }
            else if (intRow == 9 || intCol == 9) { System.out.println("Congrats you beat the maze"); blnOver = true; }
            else { System.out.println("No wall here, keep going"); }
        }
        int intMoves = 0;
        while (objList.headNode != null) {
            Node objNode = objList.removeHeadNode();
            arrBoard[objNode.xPosition][objNode.yPosition] = 4;
            intMoves++;
        }
        System.out.println("Player Moves: " + intMoves);
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == intRow && j == intCol) { System.out.print(" X"); } else { System.out.print(" " + arrBoard[i][j]); }
            }
            System.out.println();
        }
    }
}
