import java.util.Random;
import java.util.Scanner;

class Node {
	int xPosition = 0;
	int yPosition = 0;
	Node nextNode = null;
}

class LinkedList {
	Node headNode = null;

	void addHeadNode(int x, int y) {
		Node temp = headNode;
		headNode = new Node();
		headNode.xPosition = x;
		headNode.yPosition = y;
		headNode.nextNode = temp;
	}

	Node removeHeadNode() {
		Node temp = headNode;
		headNode = temp.nextNode;
		return temp;
	}
}

public class GameGrid {

	public void run() {
		Scanner keyboard = new Scanner(System.in);
		Random generator = new Random();
		int maze[][] = new int[10][10];
		int iWallChance = 2;
		int a = 0;
		while (a < 10) {
			int b = 0;
			while (b < 10) {
				if (generator.nextInt(10) < iWallChance) {
					maze[a][b] = 1;
				} else {
					maze[a][b] = 0;
				}
				b++;
			}
			a++;
		}
		maze[0][0] = 0;
		int iUserRow = 0, iUserCol = 0;
		boolean done = false;
		LinkedList steps = new LinkedList();

		while (done != true) {
			//step 1 ask
			System.out.println("Would you like to go down or right? (type the word)");
			String answer = keyboard.nextLine();
			//step 2 make sure they are still alive before moving them
			if (maze[iUserRow][iUserCol] == 1) {
				System.out.println("Sorry you are standing in a wall. You lose");
				done = true;
			} else if (iUserRow == 9 || iUserCol == 9) {
				System.out.println("Congratulations you win");
				done = true;
			//step 3 move
			} else if (answer.equalsIgnoreCase("down")) {
				iUserRow++;
				steps.addHeadNode(iUserRow, iUserCol);
			} else if (answer.equalsIgnoreCase("right")) {
				iUserCol++;
				steps.addHeadNode(iUserRow, iUserCol);
			}
		}
		a = 0;
		while (steps.headNode != null) {
			Node spot = steps.removeHeadNode();
			maze[spot.xPosition][spot.yPosition] = 3;
			a++;
		}
		System.out.println("You moved " + a + " times");
		for (a = 0; a < 10; a++) {
			for (int b = 0; b < 10; b++) {
				if (a == iUserRow && b == iUserCol) {
					System.out.print("X ");
				} else {
					System.out.print(maze[a][b] + " ");
				}
			}
			System.out.println();
		}
		keyboard.close();
	}
}
