import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid {
	int[][] aiMaze = new int[10][10];
	int iUserRow, iUserCol, iMoves;
	public void run() {
		SecureRandom oRandom = new SecureRandom();
		Scanner oInput = new Scanner(System.in);
		for (int a = 0; a <= 9; a++) {
			for (int b = 0; b <= 9; b++) {
				int iNum = oRandom.nextInt(100);
				if (iNum < 20) { aiMaze[a][b] = 1; }
				if (iNum >= 20) { aiMaze[a][b] = 0; }
				aiMaze[0][0] = 0;
				System.out.print(aiMaze[a][b] + " ");
			}
			System.out.println();
		}
		LinkedList oTrail = new LinkedList();
		oTrail.addHeadNode(0, 0); // so the start shows up too
		boolean bPlaying = true;
		while (bPlaying) {
			System.out.println("Which way? \n1. Down \n2. Right");
			int iPick = oInput.nextInt();
			if (iPick == 1) { iUserRow += 1; }
			else if (iPick == 2) { iUserCol += 1; }
			oTrail.addHeadNode(iUserRow, iUserCol);
			if (aiMaze[iUserRow][iUserCol] == 1) {
				System.out.println("You hit a wall, GAME OVER");
				bPlaying = false;
			}
			else { System.out.println("Safe so far..."); }
			if (iUserRow == 9 || iUserCol == 9) {
				System.out.println("WINNER WINNER");
				bPlaying = false;
			}
		}
		while (oTrail.headNode != null) {
			aiMaze[oTrail.headNode.xPosition][oTrail.headNode.yPosition] = 5;
			oTrail.removeHeadNode();
			iMoves++;
		}
		for (int a = 0; a <= 9; a++) {
			for (int b = 0; b <= 9; b++) {
				if (a == iUserRow && b == iUserCol) { System.out.print("X "); continue; }
				System.out.print(aiMaze[a][b] + " ");
			}
			System.out.println();
		}
		System.out.println("You moved " + iMoves + " times");
	}
}
