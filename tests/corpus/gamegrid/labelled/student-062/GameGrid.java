import java.util.Random;
import java.util.Scanner;

public class GameGrid {

	public void run() {
		Random randomNumber = new Random();
		Scanner userInput = new Scanner(System.in);
		LinkedList theList = new LinkedList();
		int[][] theGrid = new int[10][10];
		int iWallChance = 3;
		int numberOfMoves = 0;

		for (int row = 0; row < 10; row++) {
			for (int column = 0; column < 10; column++) {
				if (randomNumber.nextInt(12) < iWallChance) {
					theGrid[row][column] = 1;
				}
			}
		}
		theGrid[0][0] = 0;
		int iUserRow = 0;
		int iUserCol = 0;
		boolean keepPlaying = true;

		while (keepPlaying) {
			System.out.println("Please enter Down or Right.");
			String userAnswer = userInput.nextLine();

			if (userAnswer.equals("Down") || userAnswer.equals("down") || userAnswer.equals("DOWN")) {
				iUserRow++;
				numberOfMoves++;
				// leave a 4 where the user has been
				theGrid[iUserRow][iUserCol] = 4;
				System.out.println("You went down.");
			}
			if (userAnswer.equals("Right") || userAnswer.equals("right") || userAnswer.equals("RIGHT")) {
				iUserCol++;
				numberOfMoves++;
				// leave a 4 where the user has been
				theGrid[iUserRow][iUserCol] = 4;
				System.out.println("You went right.");
			}
			// theList.addHeadNode(iUserRow, iUserCol);

			if (theGrid[iUserRow][iUserCol] == 1) {
				System.out.println("You have failed.");
				keepPlaying = false;
			} else {
				if (iUserRow == 9 || iUserCol == 9) {
					System.out.println("You have won.");
					keepPlaying = false;
				}
			}
		}

		for (int row = 0; row < 10; row++) {
			for (int column = 0; column < 10; column++) {
				if (row == iUserRow && column == iUserCol) {
					System.out.print("X ");
				} else {
					System.out.print(theGrid[row][column] + " ");
				}
			}
			System.out.println();
		}
		System.out.println("The total amount of moves was " + numberOfMoves + ".");
	}
}
