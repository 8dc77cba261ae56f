import java.util.Random;
import java.util.Scanner;
public class GameGrid {
	Scanner clavier = new Scanner(System.in);
	public void run() {
		String encore = "y";
		while (encore.equalsIgnoreCase("y")) {
			int[][] grille = new int[10][10];
			for (int l = 0; l < 10; l++)
				for (int c = 0; c < 10; c++) {
					Random hasard = new Random();
					if (hasard.nextInt(4) == 0) grille[l][c] = 1;
				}
			grille[0][0] = 0;
			int ligne = 0, colonne = 0, coups = -1;
			LinkedList chemin = new LinkedList();
			chemin.addHeadNode(0, 0);
			boolean fini = false;
			while (!fini) {
				int l2 = ligne, c2 = colonne;
				System.out.print("Your move (D)own or (R)ight : ");
				String rep = clavier.next();
				if (rep.equalsIgnoreCase("d")) l2++;
				else if (rep.equalsIgnoreCase("r")) c2++;
				else { System.out.println("Pardon ?"); continue; }
				if (grille[l2][c2] == 1) {
					System.out.println("Dommage, a wall at " + l2 + ";" + c2 + ". You have lost.");
					fini = true;
				} else {
					ligne = l2;
					colonne = c2;
					chemin.addHeadNode(ligne, colonne);
				}
				if (ligne == 9 || colonne == 9) {
					System.out.println("Bravo ! You have won.");
					fini = true;
				}
			}
			Node n;
			while ((n = chemin.removeHeadNode()) != null) {
				grille[n.xPosition][n.yPosition] = 5;
				coups++; // starts at -1 because depart is not a move
			}
			for (int l = 0; l < 10; l++) {
				for (int c = 0; c < 10; c++) {
					if (l == ligne && c == colonne) System.out.print("X ");
					else if (grille[l][c] == 5) System.out.print("- ");
					else System.out.print(grille[l][c] + " ");
				}
				System.out.println();
			}
			System.out.println("Number of moves : " + coups);
			System.out.print("Play again (y/n) ? ");
			encore = clavier.next();
		}
	}
}
