import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		int[][] iMaze = new int[10][10];
		SecureRandom rnd = new SecureRandom();
		Scanner scnr = new Scanner(System.in);
		LinkedList steps = new LinkedList();
		for (int i = 0; i < 10; ++i) {
			for (int j = 0; j < 10; ++j) {
				if (rnd.nextInt(100) < 15) { iMaze[i][j] = 1; }
			}
		}
		iMaze[0][0] = 0;
		iMaze[9][9] = 0; //exit has to be open too
		int iUserRow = 0;
		int iUserCol = 0;
		boolean keepGoing = true;
		while (keepGoing) {
			System.out.println("DEBUG row=" + iUserRow + " col=" + iUserCol);
			System.out.println("Type 'r' for right and 'd' for down: ");
			char ch = scnr.next().charAt(0);
			if (ch == 'r') { iUserCol++; }
			else if (ch == 'd') { iUserRow++; }
			else { continue; }
			steps.addHeadNode(iUserRow, iUserCol);
			if (iMaze[iUserRow][iUserCol] == 1) {
				System.out.println("Oh no a wall!! YOU LOST");
				keepGoing = false;
			}
			else if (iUserRow == 9 && iUserCol == 9) {
				System.out.println("YOU WON!!");
				keepGoing = false;
			}
		}
		int numMoves = 0;
		while (steps.headNode != null) {
			Node curr = steps.removeHeadNode();
			iMaze[curr.xPosition][curr.yPosition] = 3;
			numMoves += 1;
		}
		for (int i = 0; i < 10; ++i) {
			for (int j = 0; j < 10; ++j) {
				if (i == iUserRow && j == iUserCol) { System.out.print("U,"); }
				else { System.out.print(iMaze[i][j] + ","); }
			}
			System.out.println();
		}
		System.out.println("It took you " + numMoves + " moves");
	}
}

class Node { int xPosition; int yPosition; Node nextNode; }

class LinkedList {
	Node headNode;
	void addHeadNode(int x, int y) {
		Node nn = new Node();
		nn.xPosition = x; nn.yPosition = y; nn.nextNode = headNode;
		headNode = nn;
	}
	Node removeHeadNode() {
		Node hn = headNode;
		headNode = hn.nextNode;
		return hn;
	}
}
