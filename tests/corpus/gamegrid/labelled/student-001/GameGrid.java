import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid
{
    public void run()
    {
        int[][] aiField = new int[10][10];
        int iWallChance = 25;
        SecureRandom oRand = new SecureRandom();
        LinkedList oSteps = new LinkedList();

        // bury the mines
        for (int r = 0; r < aiField.length; r++)
        {
            for (int c = 0; c < aiField[r].length; c++)
            {
                if (oRand.nextInt(100) < iWallChance)
                    aiField[r][c] = 1;
                else
                    aiField[r][c] = 0;
            }
        }
        aiField[0][0] = 0;

        System.out.println("MINEFIELD");
        System.out.println("Step on a mine and you lose. Get to the far side and you win.");

        int iUserRow = 0;
        int iUserCol = 0;
        boolean bDone = false;
        while (!bDone)
        {
            Scanner oScan = new Scanner(System.in);
            System.out.print("Heading, [S]outh or [E]ast? ");
            String sHeading = oScan.nextLine();

            if (sHeading.equals("S"))
                iUserRow++;
            else if (sHeading.equals("E"))
                iUserCol++;
            else
            {
                System.out.println("Capital letters please.");
                continue;
            }
            oSteps.addHeadNode(iUserRow, iUserCol);

            if (aiField[iUserRow][iUserCol] == 1)
            {
                System.out.println("KABOOM. That was a mine, better luck next time.");
                bDone = true;
            }
            else if (iUserRow == 9 || iUserCol == 9)
            {
                System.out.println("You got across in one piece, soldier!");
                bDone = true;
            }
        }

        int iSteps = 0;
        while (oSteps.headNode != null)
        {
            Node oStep = oSteps.removeHeadNode();
            aiField[oStep.xPosition][oStep.yPosition] = 4;
            iSteps++;
        }

        for (int r = 0; r < 10; r++)
        {
            for (int c = 0; c < 10; c++)
            {
                if (r == iUserRow && c == iUserCol)
                    System.out.print("X  ");
                else
                    System.out.print(aiField[r][c] + "  ");
            }
            System.out.println("\n");
        }
        System.out.println("Steps taken: " + iSteps + " (a perfect crossing is 9)");
    }
}
