import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    int[][] grille = new int[10][10];
    LinkedList chemin = new LinkedList();

    public void run() {
        SecureRandom hasard = new SecureRandom();
        for (int l = 0; l < 10; l++)
            for (int c = 0; c < 10; c++)
                grille[l][c] = hasard.nextInt(2); // 0 ou 1
        grille[0][0] = 0;

        Scanner clavier = new Scanner(System.in);
        int ligne = 0, colonne = 0;
        boolean fini = false;
        while (!fini) {
            System.out.println("Direction ? 1 : right / 2 : down");
            int choix = Integer.parseInt(clavier.nextLine());
            if (choix == 2) ligne++;
            else colonne++;
            chemin.addHeadNode(ligne, colonne);
            if (grille[ligne][colonne] == 1) {
                System.out.println("Dommage ! It is a wall, you have lost.");
                fini = true;
            } else if (ligne == 9 || colonne == 9) {
                System.out.println("Bravo ! You have won.");
                fini = true;
            }
        }
        clavier.close();

        int coups = 0;
        while (chemin.headNode.nextNode != null) { // jusqu'au dernier
            Node n = chemin.removeHeadNode();
            grille[n.xPosition][n.yPosition] = 4;
            coups++;
        }
        for (int l = 0; l < 10; l++) {
            for (int c = 0; c < 10; c++)
                System.out.print((l == ligne && c == colonne ? "J" : grille[l][c]) + " ; ");
            System.out.println();
        }
        System.out.println("Number of moves : " + coups);
    }
}
