import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid {
	public void run() {
		int[][] maze = new int[10][10];
		SecureRandom rn = new SecureRandom();
		Scanner kbd = new Scanner(System.in);
		LinkedList track = new LinkedList();
		for (int p = 0; p < 10; p++) {
			for (int q = 0; q < 10; q++) {
				maze[p][q] = rn.nextInt(2);
			}
		}
		maze[0][0] = 0;
		int iUserRow = 0;
		int iUserCol = 0;
		int moves = 0;
		boolean exit = false;
		while (!exit) {
			System.out.println("Go down or right? (d/r)");
			String go = kbd.nextLine();
			if (go.equals("d")) {
				if (maze[iUserRow + 1][iUserCol] == 1) {
					System.out.println("There is a wall there, pick again");
				} else {
					iUserRow++;
					track.addHeadNode(iUserRow, iUserCol);
				}
			} else if (go.equals("r")) {
				if (maze[iUserRow][iUserCol + 1] == 1) {
					System.out.println("There is a wall there, pick again");
				} else {
					iUserCol++;
					track.addHeadNode(iUserRow, iUserCol);
				}
			}
			if (iUserRow == 9 || iUserCol == 9) {
				System.out.println("You won!");
				exit = true;
			} else if (maze[iUserRow + 1][iUserCol] == 1 && maze[iUserRow][iUserCol + 1] == 1) {
				System.out.println("You are stuck, you failed!");
				exit = true;
			}
		}
		while (track.headNode != null) {
			Node nd = track.removeHeadNode();
			maze[nd.xPosition][nd.yPosition] = 3;
			moves++;
		}
		for (int p = 0; p < 10; p++) {
			for (int q = 0; q < 10; q++) {
				if (p == iUserRow && q == iUserCol) System.out.print("X ");
				else System.out.print(maze[p][q] + " ");
			}
			System.out.println();
		}
		System.out.println("moves: " + moves);
	}
}
class Node { int xPosition; int yPosition; Node nextNode; }
class LinkedList {
	Node headNode;
	public void addHeadNode(int x, int y) {
		Node nd = new Node();
		nd.xPosition = x; nd.yPosition = y;
		nd.nextNode = headNode;
		headNode = nd;
	}
	public Node removeHeadNode() {
		Node nd = headNode; headNode = nd.nextNode; return nd;
	}
}
