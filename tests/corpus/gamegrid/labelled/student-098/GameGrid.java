import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid {
	public void run() {
		Scanner oKeys = new Scanner(System.in);
		SecureRandom oR = new SecureRandom();
		LinkedList oPath = new LinkedList();
		int[][] aiCells = new int[10][10];
		for (int y = 0; y < aiCells[0].length; y++)
			for (int x = 0; x < aiCells.length; x++)
				if (oR.nextInt(100) < 35) aiCells[x][y] = 1;
		aiCells[0][0] = 0;
		int iUserRow = 0, iUserCol = 0, iSteps = 0;
		boolean bHit = false;
		while (iUserRow < 9 && iUserCol < 9 && !bHit) {
			System.out.print("R or D? ");
			if (oKeys.next().toUpperCase().equals("D")) iUserCol++;
			else iUserRow++;
			oPath.addHeadNode(iUserRow, iUserCol);
			if (aiCells[iUserRow][iUserCol] == 1) {
				bHit = true;
				System.out.print("Wall! You lose.");
			}
		}
		while (oPath.headNode != null) {
			Node oSpot = oPath.removeHeadNode();
			aiCells[oSpot.xPosition][oSpot.yPosition] = 7;
			iSteps++;
		}
		for (int y = 0; y < aiCells[0].length; y++) {
			for (int x = 0; x < aiCells.length; x++)
				System.out.print(x == iUserRow && y == iUserCol ? "X " : aiCells[x][y] + " ");
			System.out.println();
		}
		System.out.println("Steps - " + iSteps);
		if (iUserRow == 9 || iUserCol == 9) System.out.println("You reached the end, you win!");
	}
}
