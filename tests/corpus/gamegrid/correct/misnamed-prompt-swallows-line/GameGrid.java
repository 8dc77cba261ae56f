import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        SecureRandom myRandom = new SecureRandom();
        Scanner myScanner = new Scanner(System.in);
        int[][] myGrid = new int[10][10];
        for (int y = 0; y < 10; y++) {
            for (int x = 0; x < 10; x++) {
                myGrid[y][x] = myRandom.nextInt(4) == 0 ? 1 : 0;
            }
        }
        myGrid[0][0] = 0;

        // iUserCol is how far down the column, iUserRow is how far along the row
        int iUserRow = 0;
        int iUserCol = 0;
        LinkedList myList = new LinkedList();
        boolean isDone = false;
        while (!isDone) {
            System.out.print("Enter 1 to move down or 2 to move left: ");
            String reply = myScanner.nextLine();
            if (reply.equals("1")) {
                iUserCol++;
            } else if (reply.equals("2")) {
                iUserRow++;
            } else {
                System.out.print("Invalid move, try again: ");
                myScanner.nextLine();
                continue;
            }
            myList.addHeadNode(iUserRow, iUserCol);
            if (myGrid[iUserCol][iUserRow] == 1) {
                System.out.println("FAIL! That space is blocked.");
                isDone = true;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("SUCCESS! You have won the game.");
                isDone = true;
            }
        }

        int myMoves = 0;
        while (myList.headNode != null) {
            Node myNode = myList.removeHeadNode();
            myGrid[myNode.yPosition][myNode.xPosition] = 3;
            myMoves++;
        }
        System.out.println("Total number of moves:");
        System.out.println(myMoves);
        for (int y = 0; y < 10; y++) {
            for (int x = 0; x < 10; x++) {
                if (y == iUserCol && x == iUserRow) {
                    System.out.print(":) ");
                } else {
                    System.out.print(myGrid[y][x] + "  ");
                }
            }
            System.out.println();
        }
        System.out.println("Key: 0 = open, 1 = wall, 3 = your path");
        System.out.print("Press Enter to exit.");
        myScanner.nextLine();
    }
}
