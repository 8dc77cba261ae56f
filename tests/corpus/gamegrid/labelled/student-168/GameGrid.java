import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		SecureRandom sr = new SecureRandom();
		Scanner in = new Scanner(System.in);
		int[][] dungeon = new int[10][10];
		for (int r = 0; r < 10; r++) {
			for (int c = 0; c < 10; c++) {
				if (sr.nextInt(100) >= 28) {
					dungeon[r][c] = 0;
				}
				else {
					dungeon[r][c] = 1;
				}
			}
		}
		dungeon[0][0] = 0;
		int iUserRow = 0;
		int iUserCol = 0;
		boolean alive = true;
		boolean out = false;
		LinkedList footprints = new LinkedList();
		System.out.println("*************************");
		System.out.println("*  Can you win? Try it  *");
		System.out.println("*************************");
		while (alive && !out) {
			System.out.print("2 goes down, 6 goes right (use the numpad) ");
			String key = in.next();
			int nr = iUserRow;
			int nc = iUserCol;
			if (key.equals("2")) {
				nr++;
			}
			else if (key.equals("6")) {
				nc++;
			}
			else {
				continue;
			}
			// only step if there is room
			if (dungeon[nr][nc] == 1) {
				alive = false;
			}
			else {
				iUserRow = nr;
				iUserCol = nc;
				footprints.addHeadNode(nr, nc);
				out = nr == 9 || nc == 9;
			}
		}
		System.out.println();
		if (alive) {
			System.out.println("Daylight! You found the way out.");
		}
		else {
			System.out.println("You smacked into a wall and died.");
		}
		int walked = 0;
		while (footprints.headNode != null) {
			Node f = footprints.removeHeadNode();
			dungeon[f.xPosition][f.yPosition] = 3;
			walked++;
		}
		for (int r = 0; r < 10; r++) {
			for (int c = 0; c < 10; c++) {
				if (r == iUserRow && c == iUserCol) {
					System.out.print("# ");
				}
				else {
					System.out.print(dungeon[r][c] + " ");
				}
			}
			System.out.println();
		}
		System.out.println("Successful moves: " + walked);
	}
}
