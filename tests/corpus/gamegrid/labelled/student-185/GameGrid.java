import java.util.Random;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		Random myRandom = new Random();
		Scanner myScanner = new Scanner(System.in);
		int[][] myGrid = new int[10][10];
		int iWallChance = 3;
		for (int i = 0; i < 10; i++) {
			for (int j = 0; j < 10; j++) {
				if (myRandom.nextInt(10) < iWallChance) {
					myGrid[i][j] = 1;
				}
			}
		}
		myGrid[0][0] = 0;
		int iUserRow = 0;
		int iUserCol = 0;
		boolean end = false;
		while (end == false) {
			System.out.println("Type r to move right, type d to move down");
			String myMove = myScanner.nextLine();
			if (myMove.equals("r")) {
				iUserCol++;
			}
			else if (myMove.equals("d")) {
				iUserRow++;
			}
			if (myGrid[iUserRow][iUserCol] == 1) {
				System.out.println("You lose, wall.");
				end = true;
			}
			else if (iUserRow == 9 || iUserCol == 9) {
				System.out.println("You win, good job.");
				end = true;
			}
		}
		for (int i = 0; i < 10; i++) {
			for (int j = 0; j < 10; j++) {
				if (i == iUserRow && j == iUserCol) {
					System.out.print("X ");
				}
				else {
					System.out.print(myGrid[i][j] + " ");
				}
			}
			System.out.println();
		}
	}
}
