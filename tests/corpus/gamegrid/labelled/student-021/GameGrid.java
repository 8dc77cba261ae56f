import java.util.Random;
import java.util.Scanner;

public class GameGrid {
	public void run () {
		int [][] grille = new int [10][10] ;
		Random hasard = new Random() ;
		Scanner clavier = new Scanner(System.in) ;
		LinkedList chemin = new LinkedList() ;
		int ligne = 0, colonne = 0, coups = 0 ;

		for (int i = 0 ; i < 10 ; i++)
			for (int j = 0 ; j < 10 ; j++)
				if (hasard.nextInt(4) == 0) grille[i][j] = 1 ;
		grille[0][0] = 0 ;

		boolean continuer = true ;
		while (continuer) {
			System.out.println("Your choice ? 1 : down ; 2 : right ; 3 : quit") ;
			int choix = clavier.nextInt() ;
			if (choix == 3) return ;
			if (choix == 1) {
				ligne++ ;
				chemin.addHeadNode(ligne, colonne) ;
				if (grille[ligne][colonne] == 1) {
					System.out.println("Perdu ! It is a wall, you lose.") ;
					continuer = false ;
				} else if (ligne == 9) {
					System.out.println("Bravo ! You win.") ;
					continuer = false ;
				}
			}
			// same thing for the right
			if (choix == 2) {
				colonne++ ;
				chemin.addHeadNode(ligne, colonne) ;
				if (grille[ligne][colonne] == 1) {
					System.out.println("Perdu ! It is a wall, you lose.") ;
				} else if (colonne == 9) {
					System.out.println("Bravo ! You win.") ;
					continuer = false ;
				}
			}
		}

		while (chemin.headNode != null) {
			Node n = chemin.removeHeadNode() ;
			grille[n.xPosition][n.yPosition] = 8 ;
			coups++ ;
		}

		for (int i = 0 ; i < 10 ; i++) {
			for (int j = 0 ; j < 10 ; j++) {
				if (i == ligne && j == colonne) System.out.print("X - ") ;
				else System.out.print(grille[i][j] + " - ") ;
			}
			System.out.println() ;
		}
		// afficher le nombre de coups (a faire)
	}
}
