import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid
{
	public void run()
	{
		SecureRandom oRand = new SecureRandom();
		Scanner oScan = new Scanner(System.in);
		LinkedList oList = new LinkedList();
		int[][] aiGrid = new int[10][10];
		int iWallChance = 25;
		int iUserRow = 0, iUserCol = 0, iMoves = 0;
		boolean bExit = false;

		System.out.println("*********************************");
		System.out.println("*   WIN OR LOSE: THE 10x10 MAZE *");
		System.out.println("*********************************");

		for (int y = 0; y < aiGrid.length; y++)
		{
			for (int x = 0; x < aiGrid[y].length; x++)
			{
				int iTempNum = oRand.nextInt(100);
				if (iTempNum < iWallChance)
					aiGrid[y][x] = 1;
				else
					aiGrid[y][x] = 0;
			}
		}
		aiGrid[0][0] = 0;

		while (!bExit)
		{
			System.out.print("1) Right\n2) Down\n>> ");
			int iChoice = oScan.nextInt();
			if (iChoice == 1) iUserCol++;
			else if (iChoice == 2) iUserRow++;
			else continue;

			oList.addHeadNode(iUserRow, iUserCol);

			if (aiGrid[iUserRow][iUserCol] == 1)
			{
				System.out.println("Nice try, but that was a wall.");
				bExit = true;
			}
			else if (iUserRow == 9 || iUserCol == 9)
			{
				System.out.println("You made it out alive!");
				bExit = true;
			}
		}

		while (oList.headNode != null)
		{
			Node oNode = oList.removeHeadNode();
			aiGrid[oNode.xPosition][oNode.yPosition] = 4;
			iMoves++;
		}

		for (int y = 0; y < 10; y++)
		{
			for (int x = 0; x < 10; x++)
			{
				if (y == iUserRow && x == iUserCol) System.out.print("X  ");
				else System.out.print(aiGrid[y][x] + "  ");
			}
			System.out.println("\n");
		}
		System.out.println("Moves made: " + iMoves + " (best possible is 9)");
	}
}
