import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid
{
	int[][] aGrid = new int[10][10];
	int iUserRow = 0;
	int iUserCol = 0;

	public void run()
	{
		SecureRandom oRand = new SecureRandom();
		int iWallChance = 20;
		for (int x = 0; x < 10; x++)
		{
			for (int y = 0; y < 10; y++)
			{
				if (oRand.nextInt(100) >= iWallChance)
					aGrid[y][x] = 0;
				else
					aGrid[y][x] = 1;
			}
		}
		aGrid[0][0] = 0;
		LinkedList oList = new LinkedList();
		Scanner oIn = new Scanner(System.in);
		boolean bStop = false;
		do
		{
			draw();
			System.out.println("Head (S)outh or (E)ast?");
			String sDir = oIn.nextLine().toUpperCase();
			if (sDir.startsWith("S") || sDir.startsWith("E"))
			{
				if (sDir.startsWith("S")) iUserRow++; else iUserCol++;
				oList.addHeadNode(iUserRow, iUserCol);
				if (aGrid[iUserRow][iUserCol] == 1)
				{
					System.out.println("Your ship ran aground. Voyage failed.");
					bStop = true;
				}
				else if (iUserCol == 9 || iUserRow == 9)
				{
					System.out.println("Land ho! Victory is yours.");
					bStop = true;
				}
			}
		} while (!bStop);

		int iMoves = 0;
		while (oList.headNode != null)
		{
			Node oNode = oList.removeHeadNode();
			aGrid[oNode.xPosition][oNode.yPosition] = 5;
			iMoves = iMoves + 1;
		}
		draw();
		System.out.println("Total moves: " + iMoves);
	}

	private void draw()
	{
		System.out.println("---------------------");
		for (int y = 0; y < 10; y++)
		{
			System.out.print("|");
			for (int x = 0; x < 10; x++)
			{
				if (y == iUserRow && x == iUserCol) System.out.print("B|");
				else System.out.print(aGrid[y][x] + "|");
			}
			System.out.println();
		}
		System.out.println("---------------------");
	}
}
