import java.util.Random;
import java.util.Scanner;

public class GameGrid
{
	public void run()
	{
		// variables
		int[][] area = new int[10][10];
		int iWallChance = 3;
		int iUserRow = 0;
		int iUserCol = 0;
		int moveTotal = 0;
		boolean finished = false;
		Random rnd = new Random();
		Scanner scan = new Scanner(System.in);
		LinkedList trail = new LinkedList();
		area[0][0] = 0;
		// player starts here

		for (int i = 0; i < area.length; i++)
		{
			for (int k = 0; k < area[0].length; k++)
			{
				if (rnd.nextInt(10) < iWallChance) area[i][k] = 1;
				else area[i][k] = 0;
			}
		}

		while (!finished)
		{
			System.out.println("Pick a direction: s = down, d = right");
			String dir = scan.nextLine();
			if (dir.equals("s")) iUserRow++;
			else if (dir.equals("d")) iUserCol++;
			else continue;
			trail.addHeadNode(iUserRow, iUserCol);
			if (area[iUserRow][iUserCol] == 1)
			{
				System.out.println("FAILED - wall in the way");
				finished = true;
			}
			else if (iUserCol == 9 || iUserRow == 9)
			{
				System.out.println("SUCCESS - you won");
				finished = true;
			}
		}
		while (trail.headNode != null)
		{
			Node temp = trail.removeHeadNode();
			area[temp.getX()][temp.getY()] = 2;
			moveTotal++;
		}
		for (int i = 0; i < 10; i++)
		{
			for (int k = 0; k < 10; k++)
			{
				if (i == iUserRow && k == iUserCol) System.out.print("*\t");
				else System.out.print(area[i][k] + "\t");
			}
			System.out.println();
		}
		System.out.println("Move total - " + moveTotal);
	}
}
