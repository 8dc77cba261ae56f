import java.io.*;
import java.util.Random;

public class GameGrid {
	public void run() {
		int[][] feld = new int[10][10];
		int[] lose = { 0, 0, 0, 1, 0, 0, 1, 0 }; // 2 von 8 Losen sind Mauern
		Random zufall = new Random();
		for (int z = 9; z >= 0; z--)
			for (int s = 9; s >= 0; s--)
				feld[z][s] = lose[zufall.nextInt(lose.length)];
		feld[0][0] = 0;

		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		LinkedList weg = new LinkedList();
		int pos = 0; // Zehner = Zeile, Einer = Spalte
		boolean ende = false;
		while (!ende) {
			System.out.println("u = unten (down), r = rechts (right)");
			String e = "";
			try {
				e = br.readLine();
			} catch (IOException ex) {
				ex.printStackTrace();
			}
			int vorher = pos;
			if (e.equals("u")) pos += 10;
			if (e.equals("r")) pos += 1;
			if (pos != vorher) {
				weg.addHeadNode(pos / 10, pos % 10);
				System.out.println("DEBUG pos=" + pos + " wert=" + feld[pos / 10][pos % 10]);
				if (feld[pos / 10][pos % 10] == 1) {
					System.out.println("Mauer! Leider verloren. Game over.");
					ende = true;
				} else if (("" + pos).contains("9")) {
					System.out.println("Gewonnen! You win!");
					ende = true;
				}
			}
		}
		int zuege = 0;
		for (Node k = weg.removeHeadNode(); k != null; k = weg.removeHeadNode()) {
			System.out.println("DEBUG " + k);
			feld[k.xPosition][k.yPosition] = -1;
			zuege++;
		}
		for (int i = 0; i < 100; i++) {
			if (i == pos) System.out.printf("%3s", "X");
			else System.out.printf("%3d", feld[i / 10][i % 10]);
			if (i % 10 == 9) System.out.printf("%n%n");
		}
		System.out.println("Anzahl Zuege: " + zuege);
	}
}
