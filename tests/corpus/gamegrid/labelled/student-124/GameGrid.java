import java.util.Random;
import java.util.Scanner;

public class GameGrid
{
    public void run()
    {
        Random myRandom = new Random(42);
        Scanner myScanner = new Scanner(System.in);
        int[][] myGrid = new int[10][10];
        LinkedList myList = new LinkedList();
        int iUserRow = 0, iUserCol = 0, iMoves = 0, iWallChance = 2;
        boolean bDone = false;

        for (int i = 0; i < 10; i++)
            for (int j = 0; j < 10; j++)
                myGrid[i][j] = myRandom.nextInt(10) < iWallChance ? 1 : 0;
        myGrid[0][0] = 0;

        while (!bDone)
        {
            System.out.print("Please choose Down(1) or Right(2): ");
            switch (myScanner.nextInt())
            {
                case 1: iUserRow++; break;
                case 2: iUserCol++; break;
                default: continue;
            }
            iMoves++;
            myList.addHeadNode(iUserRow, iUserCol);
            if (myGrid[iUserRow][iUserCol] == 1)
            {
                System.out.println("GAME OVER");
                bDone = true;
            }
            else if (iUserRow == 9 || iUserCol == 9)
            {
                System.out.println("GAME WON");
                bDone = true;
            }
        }
        while (myList.headNode != null)
        {
            Node myNode = myList.removeHeadNode();
            myGrid[myNode.xPosition][myNode.yPosition] = 4;
            iMoves++;
        }
        for (int i = 0; i < 10; i++)
        {
            for (int j = 0; j < 10; j++)
                System.out.print((i == iUserRow && j == iUserCol) ? "X " : myGrid[i][j] + " ");
            System.out.println();
        }
        System.out.println("Player moves: " + iMoves);
    }
}
