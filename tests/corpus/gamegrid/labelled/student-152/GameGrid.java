import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		SecureRandom oRand = new SecureRandom();
		Scanner oScan = new Scanner(System.in);
		LinkedList oList = new LinkedList();
		int[][] aiGrid = new int[10][10];
		int iWallChance = 25;
		int iUserRow = 0;
		int iUserCol = 0;
		boolean bExit = false;

		for (int y = 0; y < aiGrid.length; y++) {
			for (int x = 0; x < aiGrid[y].length; x++) {
				int iTemp = oRand.nextInt(100);
				if (iTemp < iWallChance) {
					aiGrid[y][x] = 1;
				}
			}
		}
		aiGrid[0][0] = 0;

		while (bExit == false) {
			System.out.println("Press 1 to go right or 2 to go down");
			int iPick = oScan.nextInt();
			if (iPick == 1) {
				iUserCol++;
			}
			else {
				iUserRow++;
			}
			oList.addHeadNode(iUserRow, iUserCol);
			//see if game is over
			if (iUserRow == 9 || iUserCol == 9) {
				System.out.println("Congrats, you beat the maze!");
				bExit = true;
			}
			else if (aiGrid[iUserRow][iUserCol] == 1) {
				System.out.println("Sorry, that was a wall. Game over.");
				bExit = true;
			}
		}

		int iMoves = 0;
		while (oList.headNode != null) {
			Node oNode = oList.removeHeadNode();
			aiGrid[oNode.xPosition][oNode.yPosition] = 4;
			iMoves++;
		}
		for (int y = 0; y < 10; y++) {
			for (int x = 0; x < 10; x++) {
				if (y == iUserRow && x == iUserCol) {
					System.out.print(" X");
				}
				else {
					System.out.print(" " + aiGrid[y][x]);
				}
			}
			System.out.println("");
		}
		System.out.println("You moved " + iMoves + " times.");
	}
}
