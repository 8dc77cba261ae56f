import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid {
	public void run() {
		int[][] aiGame = new int[10][10];
		int iWallChance = 30, iUserRow = 0, iUserCol = 0, iPlayerMoves = 0;
		SecureRandom oRand = new SecureRandom();
		for (int x = 0; x < 10; x++) {
			for (int y = 0; y < 10; y++) {
				if (oRand.nextInt(100) < iWallChance) { aiGame[x][y] = 1; }
			}
		}
		aiGame[0][0] = 0;
		LinkedList oLinked = new LinkedList();
		boolean bDone = false;
		while (!bDone) {
			Scanner oIn = new Scanner(System.in);
			System.out.println("Please choose: d (down), r (right)");
			String sChoice = oIn.nextLine();
			if (sChoice.equals("d")) { iUserRow++; } else { iUserCol++; }
			oLinked.addHeadNode(iUserRow, iUserCol);
			iPlayerMoves++;
			if (iUserRow == 9 || iUserCol == 9) {
				System.out.println("Great job, you won");
				bDone = true;
			} else if (aiGame[iUserRow][iUserCol] == 1) {
				System.out.println("Oh no, you failed");
				bDone = true;
			}
		}
		while (oLinked.headNode != null) {
			Node oMove = oLinked.removeHeadNode();
			aiGame[oMove.xPosition][oMove.yPosition] = 3;
		}
		// 0 to 9
		for (int x = 0; x < 9; x++) {
			for (int y = 0; y < 9; y++) {
				if (x == iUserRow && y == iUserCol) { System.out.print("X "); }
				else { System.out.print(aiGame[x][y] + " "); }
			}
			System.out.println();
		}
		System.out.println("You made " + iPlayerMoves + " moves.");
	}
}
