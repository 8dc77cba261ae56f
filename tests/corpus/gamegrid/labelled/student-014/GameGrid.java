import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Random;

/*
 * I draw the field like a coordinate system in mathematics,
 * so (0|0) is in the lower left and the row grows upwards.
 */
public class GameGrid {

	public void run() {
		int[][] feld = new int[10][10];
		int[] lose = { 0, 0, 0, 1 }; // Lostopf: one of four is a wall
		Random zufall = new Random();
		for (int zeile = 0; zeile < 10; zeile++) {
			for (int spalte = 0; spalte < 10; spalte++) {
				feld[zeile][spalte] = lose[zufall.nextInt(lose.length)];
			}
		}
		feld[0][0] = 0;

		BufferedReader leser = new BufferedReader(new InputStreamReader(System.in));
		LinkedList weg = new LinkedList();
		int y = 0;
		int x = 0;
		boolean ende = false;

		while (!ende) {
			System.out.println("Please give the direction in: u (up, next row) or r (right, next column)");
			String eingabe;
			try {
				eingabe = leser.readLine().trim();
			} catch (IOException e) {
				return;
			}
			if (eingabe.equals("u")) {
				y++;
			} else if (eingabe.equals("r")) {
				x++;
			} else {
				System.err.println("False input!");
				continue;
			}
			weg.addHeadNode(x, y);

			if (feld[y][x] == 1) {
				System.out.println("Schade! You are run against a wall. You loose.");
				ende = true;
			} else if (x == 9 || y == 9) {
				System.out.println("Geschafft! You are the winner.");
				ende = true;
			}
		}

		int zuege = 0;
		while (weg.headNode != null) {
			Node k = weg.removeHeadNode();
			feld[k.yPosition][k.xPosition] = 3;
			zuege++;
		}

		for (int zeile = 9; zeile >= 0; zeile--) {
			for (int spalte = 0; spalte < 10; spalte++) {
				if (zeile == y && spalte == x) {
					System.out.print("(" + feld[zeile][spalte] + ")");
				} else {
					System.out.print(" " + feld[zeile][spalte] + " ");
				}
			}
			System.out.println();
		}
		System.out.println("You have needed " + zuege + " moves.");
	}
}
