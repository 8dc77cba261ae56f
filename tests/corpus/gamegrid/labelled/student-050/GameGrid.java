import java.util.*;

public class GameGrid
{
    public void run()
    {
        int[][] aBoard = new int[10][10];
        int iWallChance = 3;
        Random oR = new Random();
        for (int x = 0; x < aBoard.length; x++)
        {
            for (int y = 0; y < aBoard[x].length; y++)
            {
                int iTemp = oR.nextInt(10);
                if (iTemp < iWallChance) { aBoard[x][y] = 1; }
                if (iTemp >= iWallChance) { aBoard[x][y] = 0; }
            }
        }
        aBoard[0][0] = 0;
        int iUserRow = 0;
        int iUserCol = 0;
        int iStatus = 0; //0 playing 1 dead 2 won
        LinkedList oList = new LinkedList();
        oList.addHeadNode(iUserRow, iUserCol);

        while (iStatus == 0)
        {
            Scanner oIn = new Scanner(System.in);
            System.out.println("Choose one:");
            System.out.println("  1) Right");
            System.out.println("  2) Down");
            int iPick = oIn.nextInt();
            if (iPick == 1)
            {
                iUserCol = iUserCol + 1;
                oList.addHeadNode(iUserRow, iUserCol);
                if (aBoard[iUserRow][iUserCol] == 1)
                {
                    iStatus = 1;
                }
                else if (iUserCol == 9)
                {
                    iStatus = 2;
                }
            }
            if (iPick == 2)
            {
                iUserRow = iUserRow + 1;
                oList.addHeadNode(iUserRow, iUserCol);
                if (aBoard[iUserRow][iUserCol] == 1)
                {
                    iStatus = 1;
                }
                if (iUserRow == 9)
                {
                    iStatus = 2;
                }
            }
        }
        String[] asEnd = {"", "You ran into a wall, you failed.", "You have won the game!"};
        System.out.println(asEnd[iStatus]);

        int iMoves = 0;
        Node oCur;
        while ((oCur = oList.removeHeadNode()) != null)
        {
            aBoard[oCur.xPosition][oCur.yPosition] = 4;
            iMoves += 1;
        }
        for (int x = 0; x < aBoard.length; x++)
        {
            for (int y = 0; y < aBoard[x].length; y++)
            {
                System.out.print((x == iUserRow && y == iUserCol) ? "X  " : aBoard[x][y] + "  ");
            }
            System.out.println("");
        }
        System.out.println("Player moves: " + iMoves);
    }
}
