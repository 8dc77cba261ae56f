import java.util.Random;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		Random oRand = new Random();
		Scanner oKeys = new Scanner(System.in);
		LinkedList oTrack = new LinkedList();
		int[][] aGrid = new int[10][10];
		int iWallChance = 3;
		int iUserRow = 0;
		int iUserCol = 0;
		boolean bPlay = true;

		//walls
		for (int r = 0; r < 10; r++) {
			for (int c = 0; c < 10; c++) {
				int iNum = Math.abs(oRand.nextInt() % 10);
				if (iNum < iWallChance) {
					aGrid[r][c] = 1;
				}
			}
		}
		aGrid[0][0] = 0;

		//game
		while (bPlay) {
			System.out.println("Controls: S down / D right / Q give up");
			String sKey = oKeys.nextLine().toUpperCase();
			if (sKey.equals("Q")) {
				System.out.println("Quitting.");
				return;
			}
			else if (sKey.equals("S") || sKey.equals("D")) {
				if (sKey.equals("S")) {
					iUserRow++;
					System.out.println("You went down.");
				}
				else {
					iUserCol++;
					System.out.println("You went right.");
				}
				oTrack.addHeadNode(iUserRow, iUserCol);
				if (aGrid[iUserRow][iUserCol] == 1) {
					System.out.println("WALL!!! You failed.");
					bPlay = false;
				}
				else if (iUserRow == 9) {
					System.out.println("You won by reaching the bottom!");
					bPlay = false;
				}
				else if (iUserCol == 9) {
					System.out.println("You won by reaching the far side!");
					bPlay = false;
				}
			}
		}

		//trail
		int iTotal = 0;
		boolean bMore = true;
		while (bMore) {
			Node oN = oTrack.removeHeadNode();
			if (oN == null) {
				bMore = false;
			}
			else {
				aGrid[oN.xPosition][oN.yPosition] = 3;
				iTotal++;
			}
		}

		for (int r = 0; r < 10; r++) {
			System.out.print("|");
			for (int c = 0; c < 10; c++) {
				if (r == iUserRow && c == iUserCol) {
					System.out.print("X|");
				}
				else if (aGrid[r][c] == 3) {
					System.out.print("*|");
				}
				else {
					System.out.print(aGrid[r][c] + "|");
				}
			}
			System.out.println();
		}
		System.out.println("Total player moves:");
		System.out.println(iTotal);
	}
}
