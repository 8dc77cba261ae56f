import java.util.Random;
import java.util.Scanner;

public class GameGrid {
	Random hasard = new Random();

	int[][] creerGrille() {
		int[][] g = new int[10][10];
		for (int l = 0; l < 10; l++)
			for (int c = 0; c < 10; c++)
				if (hasard.nextInt(10) < 3)
					g[l][c] = 1;
		g[0][0] = 0;
		return g;
	}

	public void run() {
		int[][] grille = creerGrille();
		Scanner clavier = new Scanner(System.in);
		LinkedList chemin = new LinkedList();
		int ligne = 0, colonne = 0;
		boolean fini = false;
		while (!fini) {
			System.out.print("Down or right ? (d / r) : ");
			String choix = clavier.nextLine();
			if (choix.equals("d"))
				ligne++;
			else
				colonne++;
			chemin.addHeadNode(ligne, colonne);
			if (grille[ligne][colonne] == 1) {
				System.out.println("Perdu ! You touched a wall.");
				fini = true;
			} else if (ligne == 9 || colonne == 9) {
				System.out.println("Bravo ! You have won.");
				fini = true;
			}
		}
		afficher(chemin);
	}

	void afficher(LinkedList chemin) {
		// the grille from run is not visible here so I get it again
		int[][] grille = creerGrille();
		int coups = 0;
		Node n = chemin.removeHeadNode();
		while (n != null) {
			grille[n.xPosition][n.yPosition] = coups == 0 ? 5 : 4;
			coups++;
			n = chemin.removeHeadNode();
		}
		for (int l = 0; l < 10; l++) {
			for (int c = 0; c < 10; c++)
				System.out.print(grille[l][c] + (c < 9 ? " ; " : "\n"));
		}
		System.out.println("Number of moves : " + coups);
	}
}
