import java.security.SecureRandom;
import java.util.Scanner;

/*
 * Problem 3 + linked list part
 */
public class GameGrid
{
    public void run()
    {
        SecureRandom oRand = new SecureRandom();
        Scanner oScanner = new Scanner(System.in);
        LinkedList oMoves = new LinkedList();
        int[][] aiMaze = new int[10][10];
        int iWallChance = 30;
        int iUserRow = 0;
        int iUserCol = 0;
        int iTotal = 0;
        boolean bLeave = false;

        //fill
        for (int y = 0; y < aiMaze[0].length; y++)
        {
            for (int x = 0; x < aiMaze.length; x++)
            {
                int iTemp = oRand.nextInt(100);
                aiMaze[x][y] = iTemp < iWallChance ? 1 : 0;
            }
        }
        aiMaze[0][0] = 0;

        while (!bLeave)
        {
            System.out.println("Would you like to go 1. Right or 2. Down?");
            int iChoice = oScanner.nextInt();
            if (iChoice < 1 || iChoice > 2)
            {
                System.out.println("Invalid option");
            }
            else
            {
                if (iChoice == 1) iUserRow++;
                else iUserCol++;
                oMoves.addHeadNode(iUserRow, iUserCol);
                if (aiMaze[iUserRow][iUserCol] == 1)
                {
                    System.out.println("Mission failed.");
                    bLeave = true;
                }
                else if (iUserRow == 9 || iUserCol == 9)
                {
                    System.out.println("Mission accomplished.");
                    bLeave = true;
                }
            }
        }
        while (oMoves.headNode != null)
        {
            Node oTemp = oMoves.removeHeadNode();
            aiMaze[oTemp.xPosition][oTemp.yPosition] = 3;
            iTotal++;
        }
        for (int y = 0; y < 10; y++)
        {
            for (int x = 0; x < 10; x++)
            {
                if (x == iUserRow && y == iUserCol) System.out.print("X ");
                else System.out.print(aiMaze[x][y] + " ");
            }
            System.out.println();
        }
        System.out.println(iTotal);
    }
}
