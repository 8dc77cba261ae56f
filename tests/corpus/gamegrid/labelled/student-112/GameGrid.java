import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid
{
	public void run()
	{
		SecureRandom oRand = new SecureRandom();
		Scanner oScan = new Scanner(System.in);
		int[][] aiGrid = new int[10][10];
		int iWallChance = 25;
		for (int y = 0; y < aiGrid.length; y++)
			for (int x = 0; x < aiGrid[y].length; x++)
				aiGrid[y][x] = oRand.nextInt(100) < iWallChance ? 1 : 0;
		aiGrid[0][0] = 0;
		int iUserRow = 0, iUserCol = 0;
		boolean bExit = false;
		while (bExit == false)
		{
			System.out.println("Press 1 to go right or 2 to go down");
			int iPick = oScan.nextInt();
			if (iPick == 1)
				iUserCol++;
			if (iPick == 2)
				iUserRow++;
			if (iUserRow == 9 || iUserCol == 9)
			{
				System.out.println("WINNER!!!");
				bExit = true;
			}
			else if (aiGrid[iUserRow][iUserCol] == 1)
			{
				System.out.println("You failed :(");
				bExit = true;
			}
		}
		for (int y = 0; y < 10; y++)
		{
			for (int x = 0; x < 10; x++)
			{
				if (y == iUserRow && x == iUserCol)
					System.out.print(" X");
				else
					System.out.print(" " + aiGrid[y][x]);
			}
			System.out.println("");
		}
	}
}
