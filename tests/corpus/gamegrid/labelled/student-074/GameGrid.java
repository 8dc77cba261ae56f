import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid
{
	public void playGame()
	{
		SecureRandom secure = new SecureRandom();
		Scanner stdin = new Scanner(System.in);
		LinkedList visited = new LinkedList();
		int[][] cells = new int[10][10];
		int iWallChance = 25;
		for (int down = 0; down < 10; down++)
		{
			for (int across = 0; across < 10; across++)
			{
				if (secure.nextInt(100) < iWallChance)
					cells[down][across] = 1;
			}
		}
		cells[0][0] = 0;

		int iUserRow = 0;
		int iUserCol = 0;
		boolean hit = false;
		System.out.println("Down is 1 and right is 2. Which way?");
		int way = stdin.nextInt();
		// it takes 9 moves to get across
		for (int step = 1; step <= 9; step++)
		{
			if (way == 1)
				iUserRow++;
			else
				iUserCol++;
			visited.addHeadNode(iUserRow, iUserCol);
			if (cells[iUserRow][iUserCol] == 1)
			{
				hit = true;
				break;
			}
			if (step < 9)
			{
				System.out.println("Safe. Which way now?");
				way = stdin.nextInt();
			}
		}
		if (hit)
			System.out.println("That space is blocked, you fail.");
		else
			System.out.println("You survived the grid, you win.");

		int moves = 0;
		while (visited.headNode != null)
		{
			Node place = visited.removeHeadNode();
			cells[place.xPosition][place.yPosition] = 3;
			moves++;
		}
		for (int down = 0; down < 10; down++)
		{
			for (int across = 0; across < 10; across++)
			{
				if (down == iUserRow && across == iUserCol)
					System.out.print("X-");
				else
					System.out.print(cells[down][across] + "-");
			}
			System.out.println();
		}
		System.out.println("Moves made... " + moves);
	}
}
