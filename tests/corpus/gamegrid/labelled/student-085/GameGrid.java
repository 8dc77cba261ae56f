import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		Scanner oScan = new Scanner(System.in);
		SecureRandom oRand = new SecureRandom();
		System.out.println("Pick a level\n 1) Easy\n 2) Hard");
		int iWallChance = 15;
		if (oScan.nextLine().trim().equals("2")) iWallChance = 35;
		int[][] aGrid = new int[10][10];
		for (int iR = 0; iR < 10; iR++)
			for (int iC = 0; iC < 10; iC++)
				if (oRand.nextInt(100) < iWallChance) aGrid[iR][iC] = 1;
		aGrid[0][0] = 0;
		int iUserRow = 0, iUserCol = 0;
		LinkedList oMoves = new LinkedList();
		boolean bStop = false;
		while (!bStop) {
			if (aGrid[iUserRow][iUserCol] == 1) {
				System.out.println("CRASH! Better luck next time.");
				bStop = true;
			} else if (iUserRow == 9 || iUserCol == 9) {
				System.out.println("Congratulations, no walls hit and you got across.");
				bStop = true;
			} else {
				System.out.println("Pick a move\n 1) Right\n 2) Down\n 3) Give up");
				String sIn = oScan.nextLine().trim();
				if (sIn.equals("1")) { iUserCol++; oMoves.addHeadNode(iUserRow, iUserCol); }
				else if (sIn.equals("2")) { iUserRow++; oMoves.addHeadNode(iUserRow, iUserCol); }
				else if (sIn.equals("3")) { bStop = true; }
			}
		}
		int iCount = 0;
		aGrid[0][0] = 4;
		while (oMoves.hasMore()) {
			Node oN = oMoves.removeHeadNode();
			aGrid[oN.xPosition][oN.yPosition] = 4;
			iCount = iCount + 1;
		}
		aGrid[iUserRow][iUserCol] = 9;
		for (int iR = 0; iR < 10; iR++) {
			System.out.println("+---+---+---+---+---+---+---+---+---+---+");
			for (int iC = 0; iC < 10; iC++) System.out.print("| " + aGrid[iR][iC] + " ");
			System.out.println("|");
		}
		System.out.println("+---+---+---+---+---+---+---+---+---+---+");
		System.out.println("Player moves: " + iCount + " (4 = your moves, 9 = you)");
	}
}
