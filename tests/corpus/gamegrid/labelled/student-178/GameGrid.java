import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		int[][] iaBoard = new int[10][10];
		SecureRandom secRand = new SecureRandom();
		int iWallChance = 15;
		for (int row = 0; row < 10; row++) {
			for (int col = 0; col < 10; col++) {
				if (secRand.nextInt(100) <= iWallChance) {
					iaBoard[row][col] = 1;
				}
				else {
					iaBoard[row][col] = 0;
				}
			}
		}
		iaBoard[0][0] = 0;

		Scanner scIn = new Scanner(System.in);
		LinkedList llPath = new LinkedList();
		int iUserRow = 0;
		int iUserCol = 0;
		boolean bFinished = false;
		while (!bFinished) {
			System.out.println("Please enter 'D' to travel down or 'R' to travel right.");
			String sMove = scIn.nextLine();
			if (sMove.equals("D")) {
				iUserRow++;
			}
			else if (sMove.equals("R")) {
				iUserCol++;
			}
			else {
				System.out.println("Capital D or R only.");
				continue;
			}
			llPath.addHeadNode(iUserRow, iUserCol);
			if (iaBoard[iUserRow][iUserCol] == 1) {
				System.out.println("Unfortunately you hit a wall and lost.");
				bFinished = true;
			}
			else if (iUserRow == 9 || iUserRow == 9) {
				System.out.println("Congratulations! You won!");
				bFinished = true;
			}
		}

		int iSteps = 0;
		while (!llPath.isEmpty()) {
			Node nStep = llPath.removeHeadNode();
			iaBoard[nStep.xPosition][nStep.yPosition] = 3;
			iSteps++;
		}
		for (int row = 0; row < 10; row++) {
			for (int col = 0; col < 10; col++) {
				if (row == iUserRow && col == iUserCol) {
					System.out.print("X ");
				}
				else {
					System.out.print(iaBoard[row][col] + " ");
				}
			}
			System.out.println();
		}
		System.out.println("You made a total of " + iSteps + " moves.");
	}
}
