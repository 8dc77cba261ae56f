import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		SecureRandom oRand = new SecureRandom();
		LinkedList oList = new LinkedList();
		int[][] aiGrid = new int[10][10];
		int iWallChance = 30;
		int iTemp = 0;
		int iUserRow = 0, iUserCol = 0;
		boolean bExit = false;
		for (int y = 0; y < 10; y++) {
			for (int x = 0; x < 10; x++) {
				iTemp = oRand.nextInt(100);
				if (iTemp < iWallChance) aiGrid[x][y] = 1;
				else aiGrid[x][y] = 0;
			}
		}
		aiGrid[0][0] = 0;
		while (bExit == false) {
			Scanner oScan = new Scanner(System.in);
			System.out.print("Type 1 for right or 2 for down: ");
			iTemp = oScan.nextInt();
			if (iTemp == 1) {
				iUserRow++;
				oList.addHeadNode(iUserRow, iUserCol);
				if (aiGrid[iUserRow][iUserCol] == 1) {
					System.out.println("Ouch thats a wall. You wont win like that!");
					bExit = true;
				} else if (iUserRow == 9) {
					System.out.println("You made it to the other side!");
					bExit = true;
				}
			}
			if (iTemp == 2) {
				iUserCol++;
				oList.addHeadNode(iUserRow, iUserCol);
				if (aiGrid[iUserRow][iUserCol] == 1) {
					System.out.println("Ouch thats a wall. You wont win like that!");
					bExit = true;
				} else if (iUserCol == 9) {
					System.out.println("You made it to the bottom!");
					bExit = true;
				}
			}
		}
		iTemp = 0; //using this again for the moves
		while (oList.headNode != null) {
			Node oNode = oList.removeHeadNode();
			aiGrid[oNode.xPosition][oNode.yPosition] = 4;
			iTemp++;
		}
		for (int y = 0; y < 10; y++) {
			for (int x = 0; x < 10; x++) {
				if (x == iUserRow && y == iUserCol) System.out.print("X ");
				else System.out.print(aiGrid[x][y] + " ");
			}
			System.out.println("");
		}
		System.out.println("Moves taken: " + iTemp);
	}
}
