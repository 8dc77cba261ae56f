import java.util.Random;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		Random rand = new Random();
		Scanner input = new Scanner(System.in);
		int[][] grid = new int[10][10];
		int iWallChance = 3;
		for (int x = 0; x < 10; x++) {
			for (int y = 0; y < 10; y++) {
				if (rand.nextInt(10) < iWallChance) {
					grid[x][y] = 1;
				}
			}
		}
		grid[0][0] = 0;
		int iUserRow = 0;
		int iUserCol = 0;
		boolean bDone = false;
		while (!bDone) {
			LinkedList moves = new LinkedList();
			System.out.println("Which way? 1 down 2 right");
			int way = input.nextInt();
			if (way == 1) {
				iUserRow++;
			}
			else {
				iUserCol++;
			}
			moves.addHeadNode(iUserRow, iUserCol);
			if (grid[iUserRow][iUserCol] == 1) {
				System.out.println("Fail!");
				bDone = true;
			}
			else if (iUserRow == 9 || iUserCol == 9) {
				System.out.println("Win!");
				bDone = true;
			}
		}
		int count = 0;
		while (moves.headNode != null) {
			Node n = moves.removeHeadNode();
			grid[n.xPosition][n.yPosition] = 4;
			count++;
		}
		for (int x = 0; x < 10; x++) {
			for (int y = 0; y < 10; y++) {
				System.out.print(grid[x][y] + " ");
			}
			printLine();
		}
		System.out.println("Moves " + count);
	}
}
