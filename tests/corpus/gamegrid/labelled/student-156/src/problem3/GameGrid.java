package problem3;

import java.security.SecureRandom;
import java.util.Scanner;
/** Hidden wall game, now with a trail. */
public class GameGrid {
	public void run() {
		int[][] aiMap = new int[10][10];
		SecureRandom oRandom = new SecureRandom();
		int iWallChance = 30;
		int iUserRow = 0;
		int iUserCol = 0;
		int iCount = 0;
		boolean bKeepGoing = true;
		LinkedList oMoves = new LinkedList();

		for (int y = 0; y < 10; y++) {
			for (int x = 0; x < 10; x++) {
				aiMap[x][y] = (oRandom.nextInt(100) < iWallChance) ? 1 : 0;
			}
		}
		aiMap[0][0] = 0;

		while (bKeepGoing) {
			Scanner oIn = new Scanner(System.in);
			System.out.println("Where to next?");
			System.out.println("  1) Down");
			System.out.println("  2) Right");
			String sChoice = oIn.nextLine().trim();
			if (sChoice.equals("1")) {
				iUserCol++;
			}
			else if (sChoice.equals("2")) {
				iUserRow++;
			}
			else {
				System.out.println("That isn't on the menu.");
				continue;
			}
			oMoves.addHeadNode(iUserRow, iUserCol);
			if (aiMap[iUserRow][iUserCol] == 1) {
				System.out.println("BONK. Better luck next time.");
				bKeepGoing = false;
			}
			else if (iUserRow == 9 || iUserCol == 9) {
				System.out.println("You made it out alive. Great job!");
				bKeepGoing = false;
			}
		}

		Node oCur = oMoves.removeHeadNode();
		while (oCur != null) {
			aiMap[oCur.xPosition][oCur.yPosition] = 5;
			iCount++;
			oCur = oMoves.removeHeadNode();
		}
		aiMap[0][0] = 5;

		System.out.println("Number of moves = " + iCount);
		for (int y = 0; y < 10; y++) {
			for (int x = 0; x < 10; x++) {
				if (x == iUserRow && y == iUserCol) {
					System.out.print("X  ");
				}
				else {
					System.out.print(aiMap[x][y] + "  ");
				}
			}
			System.out.println("\n");
		}
	}
}
