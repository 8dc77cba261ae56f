import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid {
	public void run() {
		int[][] aiBoard = new int[10][10];
		SecureRandom oSR = new SecureRandom();
		int iWallChance = 33;
		int iUserRow = 0;
		int iUserCol = 0;
		int iTotal = 0;
		String sEnd = "";
		LinkedList oLL = new LinkedList();
		for (int y = 0; y < 10; y++)
			for (int x = 0; x < 10; x++)
				aiBoard[x][y] = (oSR.nextInt(100) < iWallChance) ? 1 : 0;
		aiBoard[0][0] = 0;
		while (sEnd.equals("")) {
			System.out.print("Enter 1 to go down, 2 to go right ");
			int iGo = new Scanner(System.in).nextInt();
			if (iGo == 1) iUserCol++;
			else iUserRow++;
			oLL.addHeadNode(iUserRow, iUserCol);
			iTotal++;
			if (aiBoard[iUserRow][iUserCol] == 1) sEnd = "You have failed!";
			if (iUserRow == 9 || iUserCol == 9) sEnd = "You have won!";
		}
		System.out.println(sEnd);
		while (oLL.headNode != null) {
			Node oTemp = oLL.removeHeadNode();
			if (oTemp != null) { //was getting null pointer
				aiBoard[oTemp.xPosition][oTemp.yPosition] = 3;
			}
		}
		for (int y = 0; y < 10; y++) {
			for (int x = 0; x < 10; x++) {
				if (x == iUserRow && y == iUserCol) System.out.print("X  ");
				else System.out.print(aiBoard[x][y] + "  ");
			}
			System.out.println();
		}
		System.out.println("Number of moves: " + iTotal);
	}
}
