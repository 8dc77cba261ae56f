import java.util.Random;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		int[][] tiles = new int[10][10];
		Random rd = new Random();
		int iWallChance = 2;
		for (int r = 0; r < tiles.length; r++)
			for (int c = 0; c < tiles[0].length; c++)
				tiles[r][c] = (rd.nextInt(8) < iWallChance) ? 1 : 0;
		tiles[0][0] = 0;

		Scanner sn = new Scanner(System.in);
		LinkedList ll = new LinkedList();
		int iUserRow = 0, iUserCol = 0, tile = 0;
		boolean stop = false;
		while (!stop) {
			System.out.print("Your move (D/R)... ");
			String mv = sn.nextLine().toUpperCase();
			if (mv.equals("D")) {
				tile = tiles[iUserRow++][iUserCol]; // move and get the tile in one line
			} else if (mv.equals("R")) {
				tile = tiles[iUserRow][iUserCol++];
			} else {
				System.out.println("Try again");
				continue;
			}
			ll.addHeadNode(iUserCol, iUserRow); // x is across and y is down
			System.out.println("row=" + iUserRow + " col=" + iUserCol);
			if (tile == 1) {
				System.out.println("*** FAILED ***");
				stop = true;
			} else if (iUserRow == 9 || iUserCol == 9) {
				System.out.println("*** WON ***");
				stop = true;
			}
		}

		int cnt = 0;
		while (ll.headNode != null) {
			Node nd = ll.removeHeadNode();
			tiles[nd.xPosition][nd.yPosition] = 6;
			cnt++;
		}
		for (int r = 0; r < tiles.length; r++) {
			for (int c = 0; c < tiles[0].length; c++) {
				if (r == iUserRow && c == iUserCol) System.out.print("$ ");
				else System.out.print(tiles[r][c] + " ");
			}
			System.out.println();
		}
		System.out.println("# of moves -> " + cnt);
	}
}
