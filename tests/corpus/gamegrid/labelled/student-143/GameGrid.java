import java.util.Random;
import java.util.Scanner;

public class GameGrid
{
	public void run()
	{
		Random oRandom = new Random();
		Scanner oKeys = new Scanner(System.in);
		LinkedList oPath = new LinkedList();
		int[][] iaBoard = new int[10][10];
		int iWallChance = 3, iUserRow = 0, iUserCol = 0, iSteps = 0;
		boolean bFinished = false;

		for (int iR = 0; iR < 10; iR++)
			for (int iC = 0; iC < 10; iC++)
				if (oRandom.nextInt(14) < iWallChance)
					iaBoard[iR][iC] = 1;
		iaBoard[0][0] = 0;

		while (!bFinished)
		{
			System.out.println("To move down hit D, to move right hit R");
			char cKey = oKeys.next().toUpperCase().charAt(0);
			if (cKey == 'D') iUserRow++;
			else if (cKey == 'R') iUserCol++;
			else continue;
			oPath.addHeadNode(iUserRow, iUserCol);

			if (iaBoard[iUserRow][iUserCol] == 1)
			{
				System.out.println("Uh oh, wall. You have failed.");
				bFinished = true;
			}
			else if (iUserRow == 9 || iUserRow == 9)
			{
				System.out.println("Awesome, you have won.");
				bFinished = true;
			}
		}
		while (oPath.headNode != null)
		{
			Node oStep = oPath.removeHeadNode();
			iaBoard[oStep.xPosition][oStep.yPosition] = 4;
			iSteps++;
		}
		System.out.println("You made " + iSteps + " moves, here is the map");
		for (int iR = 0; iR < 10; iR++)
		{
			for (int iC = 0; iC < 10; iC++)
				System.out.print(iR == iUserRow && iC == iUserCol ? " X " : " " + iaBoard[iR][iC] + " ");
			System.out.println();
		}
	}
}
