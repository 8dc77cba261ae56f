package maze;

import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid
{
	public void run()
	{
		SecureRandom sr = new SecureRandom();
		Scanner reader = new Scanner(System.in);
		int[][] tiles = new int[10][10];
		for (int r = 0; r < 10; r++)
		{
			for (int c = 0; c < 10; c++)
			{
				if (sr.nextInt(100) <= 15) tiles[r][c] = 1;
			}
		}
		tiles[0][0] = 0;
		int iUserRow = 0, iUserCol = 0, iCount = 0;
		boolean bQuit = false;
		LinkedList route = new LinkedList();
		while (!bQuit)
		{
			System.out.println("Where to? r - right / d - down");
			String s = reader.nextLine();
			if (s.equalsIgnoreCase("d")) iUserRow++;
			else iUserCol++;
			route.addHeadNode(iUserRow, iUserCol);
			if (tiles[iUserRow][iUserCol] == 1)
			{
				System.out.println("You bumped a wall, you failed.");
				bQuit = true;
			}
			if (iUserRow == 9 || iUserCol == 9)
			{
				System.out.println("You are the winner.");
				bQuit = true;
				while (route.headNode != null)
				{
					Node n = route.removeHeadNode();
					tiles[n.xPosition][n.yPosition] = 3;
					iCount++;
				}
			}
		}
		for (int r = 0; r < 10; r++)
		{
			for (int c = 0; c < 10; c++)
			{
				if (r == iUserRow && c == iUserCol) System.out.print("X  ");
				else System.out.print(tiles[r][c] + "  ");
			}
			System.out.println();
		}
		System.out.println("It took you " + iCount + " moves");
	}
}
