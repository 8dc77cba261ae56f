import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		SecureRandom oRand = new SecureRandom();
		Scanner oScan = new Scanner(System.in);
		int[][] aiGrid = new int[10][10];
		int iWallChance = 22;
		for (int i = 0; i < 100; i++) {
			if (oRand.nextInt(100) < iWallChance)
				aiGrid[i / 10][i % 10] = 1;
		}
		aiGrid[0][0] = 0;

		//int iUserRow = 0;
		//int iUserCol = 0;
		// dont need these anymore the head is always where you are
		LinkedList me = new LinkedList();
		me.addHeadNode(0, 0);

		System.out.println("Cross the swamp to win. Touch a 1 and you lose.");
		while (aiGrid[me.headNode.xPosition][me.headNode.yPosition] == 0 && me.headNode.xPosition != 9
				&& me.headNode.yPosition != 9) {
			System.out.print("(" + me.headNode.xPosition + "," + me.headNode.yPosition + ") j = down, l = right >");
			String s = oScan.next();
			if (s.equals("j")) {
				me.addHeadNode(me.headNode.xPosition + 1, me.headNode.yPosition);
			} else if (s.equals("l")) {
				me.addHeadNode(me.headNode.xPosition, me.headNode.yPosition + 1);
			} else {
				System.out.println("huh?");
			}
		}

		Node last = me.removeHeadNode();
		boolean sunk = aiGrid[last.xPosition][last.yPosition] == 1;
		int hops = 0; // I took one off already but the start is in there so it evens out
		while (me.headNode != null) {
			Node n = me.removeHeadNode();
			aiGrid[n.xPosition][n.yPosition] = 5;
			hops++;
		}
		System.out.println();
		for (int i = 0; i < 10; i++) {
			for (int j = 0; j < 10; j++) {
				if (i == last.xPosition && j == last.yPosition)
					System.out.print("@");
				else
					System.out.print(aiGrid[i][j]);
			}
			System.out.println();
		}
		if (sunk == true)
			System.out.println("Glub glub. You sank after " + hops + " hops. Better luck next time");
		else
			System.out.println("Dry land! You got across in " + hops + " hops.");
	}
}
