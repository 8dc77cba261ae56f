import java.security.SecureRandom;
import java.util.Scanner;

// everything is in one file because the upload only took one
public class GameGrid_Test {
	public static void main(String[] args) {
		GameGrid g1 = new GameGrid();
		g1.run();
	}
}
class Node {
	int xPosition, yPosition; Node nextNode;
}
class LinkedList {
	Node headNode;
	public void addHeadNode(int x, int y) {
		Node n1 = new Node();
		n1.xPosition = x; n1.yPosition = y;
		n1.nextNode = headNode; headNode = n1;
	}
	public Node removeHeadNode() {
		Node n2 = new Node();
		n2 = headNode;
		headNode = headNode.nextNode;
		return n2;
	}
}
class GameGrid {
	public void run() {
		SecureRandom r1 = new SecureRandom();
		Scanner s1 = new Scanner(System.in);
		LinkedList l1 = new LinkedList();
		int[][] grid1 = new int[10][10];
		int[][] grid2 = new int[10][10]; //copy for writing on
		for (int a = 0; a < 10; a++) {
			for (int b = 0; b < 10; b++) {
				if (r1.nextInt(100) < 30) { grid1[a][b] = 1; grid2[a][b] = 1; }
			}
		}
		grid1[0][0] = 0;
		grid2[0][0] = 3;
		int spot = 0; // tens is the row and ones is the column
		for (int tries = 0; tries < 1000; tries++) {
			System.out.println("Enter \"down\" or \"right\"");
			String word = s1.next();
			if (word.equals("down")) spot = spot + 10;
			else if (word.equals("right")) spot = spot + 1;
			else continue;
			l1.addHeadNode(spot / 10, spot % 10);
			grid2[spot / 10][spot % 10] = 3;
			if (grid1[spot / 10][spot % 10] == 1) {
				System.out.println("Unfortunately you did not win, there was a wall.");
				tries = 1000;
			} else if (spot >= 90 || spot % 10 == 9) {
				System.out.println("Success! You crossed the grid.");
				tries = 1000;
			}
		}
		int c1 = 0;
		while (l1.headNode != null) {
			Node n3 = l1.removeHeadNode();
			grid2[n3.xPosition][n3.yPosition] = 3;
			c1++;
		}
		System.out.println("Your path:");
		for (int a = 0; a < 100; a++) {
			if (a == spot) System.out.print("X"); else System.out.print(grid2[a / 10][a % 10]);
			if (a % 10 == 9) System.out.println(); else System.out.print(",");
		}
		System.out.println("Total player moves:");
		System.out.println(c1);
	}
}
