import java.util.Random;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		Scanner userInput = new Scanner(System.in);
		Random numbers = new Random();
		System.out.println("Hello! What should I call you?");
		String player = userInput.nextLine();
		System.out.println("Good luck " + player + ".");

		int[][] world = new int[10][10];
		int iWallChance = 1;
		for (int a = 0; a < 10; a++) {
			for (int b = 0; b < 10; b++) {
				if (numbers.nextInt(5) < iWallChance) {
					world[a][b] = 1;
				}
			}
		}
		world[0][0] = 0;

		int iUserRow = 0;
		int iUserCol = 0;
		boolean leave = false;
		LinkedList steps = new LinkedList();
		while (leave != true) {
			System.out.println("Type D to step down. Anything else steps right.");
			if (userInput.nextLine().equalsIgnoreCase("D")) {
				iUserRow++;
			}
			else {
				iUserCol++;
			}
			steps.addHeadNode(iUserRow, iUserCol);
			if (world[iUserRow][iUserCol] == 1) {
				System.out.println("Too bad " + player + ", you walked into a wall.");
				leave = true;
			}
			else {
				if (iUserRow == 9 || iUserCol == 9) {
					System.out.println("Congratulations " + player + ", you are a winner.");
					leave = true;
				}
				else {
					System.out.println("Safe so far.");
				}
			}
		}

		int stepCount = 0;
		while (steps.headNode != null) {
			Node place = steps.removeHeadNode();
			world[place.xPosition][place.yPosition] = 3;
			stepCount = stepCount + 1;
		}
		System.out.println("Here is the map (3 = your path, U = you)");
		for (int a = 0; a < 10; a++) {
			for (int b = 0; b < 10; b++) {
				if (a == iUserRow && b == iUserCol) {
					System.out.print("U ");
				}
				else {
					System.out.print(world[a][b] + " ");
				}
			}
			System.out.println();
		}
		System.out.println("It took you " + stepCount + " moves. Thanks for playing!");
	}
}
