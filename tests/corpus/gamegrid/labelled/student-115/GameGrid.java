import java.util.Random;
import java.util.Scanner;

public class GameGrid
{
	public void run()
	{
		int[][] board = new int[10][10];
		int iWallChance = 2;
		Random gen = new Random();
		Scanner input = new Scanner(System.in);
		for (int a = 0; a < 10; a++)
		{
			for (int b = 0; b < 10; b++)
			{
				int roll = gen.nextInt(10);
				if (roll < iWallChance)
				{
					board[a][b] = 1;
				}
			}
		}
		board[0][0] = 0;
		int iUserRow = 0;
		int iUserCol = 0;
		LinkedList history = new LinkedList();
		history.addHeadNode(iUserRow, iUserCol);
		boolean playing = true;
		while (playing)
		{
			System.out.println("1) Down");
			System.out.println("2) Right");
			System.out.print("Your pick: ");
			String pick = input.nextLine();
			if (pick.equals("1"))
				iUserRow += 1;
			else
				iUserCol += 1;
			history.addHeadNode(iUserRow, iUserCol);
			if (board[iUserRow][iUserCol] == 1)
			{
				System.out.println("Sorry, that space was blocked. Game over.");
				playing = false;
			}
			else if (iUserRow == 9 || iUserCol == 9)
			{
				System.out.println("Congratulations, you beat the maze.");
				playing = false;
			}
		}
		int total = 0;
		while (history.headNode != null)
		{
			Node spot = history.removeHeadNode();
			board[spot.xPosition][spot.yPosition] = 4;
			total++;
		}
		for (int a = 0; a < 10; a++)
		{
			for (int b = 0; b < 10; b++)
			{
				System.out.print((a == iUserRow && b == iUserCol ? "P" : board[a][b]) + "\t");
			}
			System.out.println();
		}
		System.out.println("Number of moves made = " + total);
	}
}
