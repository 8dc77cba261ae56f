import java.util.Random;
import java.util.Scanner;

public class GameGrid
{
	public void run()
	{
		int iWallChance = 3, iUserRow = 0, iUserCol = 0, iMoveNum = 0;
		int iGrid[][] = new int[10][10];
		boolean bLoop = true;
		Random rGen = new Random();
		Scanner sIn = new Scanner(System.in);
		LinkedList lMoves = new LinkedList();

		for (int x = 0; x < 10; x++)
		{
			for (int y = 0; y < 10; y++)
			{
				if (rGen.nextInt(10) < iWallChance) iGrid[x][y] = 1;
				else iGrid[x][y] = 0;
			}
		}
		iGrid[0][0] = 0;

		while (bLoop)
		{
			System.out.println("Go down? Y = down, N = right");
			char cAns = sIn.next().charAt(0);
			// remember the square we are leaving
			lMoves.addHeadNode(iUserRow, iUserCol);
			if (cAns == 'Y' || cAns == 'y') iUserRow++;
			else iUserCol++;
			if (iGrid[iUserRow][iUserCol] == 1)
			{
				System.out.println("Sorry, you failed to get across.");
				bLoop = false;
			}
			else if (iUserRow == 9 || iUserCol == 9)
			{
				System.out.println("Yay, you got across!");
				bLoop = false;
			}
		}

		while (lMoves.headNode != null)
		{
			Node nOld = lMoves.removeHeadNode();
			iGrid[nOld.xPosition][nOld.yPosition] = 4;
			iMoveNum++;
		}
		for (int x = 0; x < 10; x++)
		{
			for (int y = 0; y < 10; y++)
			{
				if (x == iUserRow && y == iUserCol) System.out.print("X ");
				else System.out.print(iGrid[x][y] + " ");
			}
			System.out.print("\n");
		}
		System.out.print("The player moved " + iMoveNum + " time(s)");
	}
}
