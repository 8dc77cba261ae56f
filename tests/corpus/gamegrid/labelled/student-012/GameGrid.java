import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		SecureRandom oRand = new SecureRandom();
		Scanner oIn = new Scanner(System.in);
		int[][] aGrid = new int[10][10];
		int iWallChance = 3;
		int iWalls = 0;

		for (int x = 0; x < 10; x++) {
			for (int y = 0; y < 10; y++) {
				int iTemp = oRand.nextInt(11);
				System.out.print(iTemp + " "); // take out before handing in
				if (iTemp < iWallChance) {
					aGrid[x][y] = 1;
					iWalls++;
				}
			}
			System.out.println();
		}
		aGrid[0][0] = 0;
		System.out.println("DEBUG walls=" + iWalls);

		int iUserRow = 0, iUserCol = 0;
		boolean bWon = false, bLost = false;
		LinkedList oList = new LinkedList();

		while (!bWon && !bLost) {
			System.out.println("DEBUG row=" + iUserRow + " col=" + iUserCol + " won=" + bWon + " lost=" + bLost);
			System.out.print("Down is 1 and right is 2: ");
			int iChoice = oIn.nextInt();
			if (iChoice == 1) iUserRow++;
			else if (iChoice == 2) iUserCol++;
			else continue;
			oList.addHeadNode(iUserRow, iUserCol);
			bLost = aGrid[iUserRow][iUserCol] == 1;
			bWon = !bLost && (iUserRow == 9 || iUserCol == 9);
		}
		if (bLost) System.out.println("You hit a wall, you failed.");
		if (bWon) System.out.println("You reached the edge, you won.");

		int iCount = 0;
		while (oList.headNode != null) {
			Node oNode = oList.removeHeadNode();
			aGrid[oNode.xPosition][oNode.yPosition] = -1;
			iCount++;
		}
		System.out.println("got here");
		System.out.println("Moves made: " + iCount);
		for (int x = 0; x < 10; x++) {
			for (int y = 0; y < 10; y++) {
				if (x == iUserRow && y == iUserCol) System.out.print("ME ");
				else System.out.print(aGrid[x][y] + " ");
			}
			System.out.println();
		}
	}
}
