import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
	static Scanner scan = new Scanner(System.in);
	static SecureRandom random = new SecureRandom();
	public void run() {
		int[][] map = new int[10][10];
		int iWallChance = 15;
		for (int x = 0; x < map.length; x++)
			for (int y = 0; y < map.length; y++) {
				int roll = random.nextInt(100);
				if (roll < iWallChance) {
					map[x][y] = 1;
				} else {
					map[x][y] = 0;
				}
			}
		map[0][0] = 0;
		int iUserRow = 0; int iUserCol = 0;
		LinkedList ll = new LinkedList();
		boolean gameOver = false;
		while (gameOver != true) {
			System.out.println("You are at row " + iUserRow + " column " + iUserCol + ". Enter D or R");
			String move = scan.nextLine();
			if (move.equals("D") || move.equals("d")) {
				iUserRow++;
			} else if (move.equals("R") || move.equals("r")) {
				iUserCol++;
			} else {
				continue;
			}
			ll.addHeadNode(iUserRow, iUserCol);
			if (map[iUserRow][iUserCol] == 1) {
				System.out.println("Sorry you failed");
				gameOver = true;
			} else if (iUserRow == 9) {
				if (iUserCol == 9) {
					System.out.println("You win!!!");
					gameOver = true;
				}
			}
		}
		int count;
		for (count = 0; ll.headNode != null; count++) {
			Node cur = ll.removeHeadNode();
			map[cur.xPosition][cur.yPosition] = 8;
		}
		for (int[] row : map) {
			System.out.println(java.util.Arrays.toString(row));
		}
		System.out.println("Total moves = " + count);
	}
}
