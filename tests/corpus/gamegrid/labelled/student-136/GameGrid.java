import java.util.Random;
import java.util.Scanner;

public class GameGrid
{
	public void run()
	{
		int grid[][] = new int[10][10];
		Random ran = new Random();
		Scanner inp = new Scanner(System.in);
		for (int i = 0; i < 10; i++)
			for (int j = 0; j < 10; j++)
				if (ran.nextInt(11) < 3)
					grid[i][j] = 1;
		grid[0][0] = 0;
		int iUserRow = 0, iUserCol = 0;
		boolean keepGoing = true;
		LinkedList ll = new LinkedList();
		while (keepGoing)
		{
			System.out.print("Enter 0 for down and 1 for right: ");
			int go = inp.nextInt();
			if (go == 0) iUserRow = iUserRow + 1;
			else iUserCol = iUserCol + 1;
			ll.addHeadNode(iUserRow, iUserCol);
			if (grid[iUserRow][iUserCol] == 1)
			{
				System.out.println("Sorry you lost");
				keepGoing = true;
			}
			if (iUserRow == 9 || iUserCol == 9)
			{
				System.out.println("Yay you won");
				keepGoing = false;
			}
		}
		int num = 0;
		while (ll.headNode != null)
		{
			Node cur = ll.removeHeadNode();
			grid[cur.xPosition][cur.yPosition] = 5;
			num =+ 1;
		}
		for (int i = 0; i < 10; i++)
		{
			for (int j = 0; j < 10; j++)
				System.out.print((i == iUserRow && j == iUserCol ? "U" : grid[i][j]) + " ");
			System.out.print("\n");
		}
		System.out.println("Amount of moves: " + num);
	}
}
