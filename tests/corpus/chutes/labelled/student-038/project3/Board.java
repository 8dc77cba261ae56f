import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {

    private static final int CASES = 100;
    private String[] positions = new String[CASES + 1];
    private int[] configuration = new int[CASES + 1];
    private int joueur = 0;
    private int ordi = 0;

    public Board(String fichier) {
        try (Scanner lecteur = new Scanner(new File(fichier))) {
            while (lecteur.hasNextLine()) {
                String[] m = lecteur.nextLine().split(",");
                if (m.length >= 2) configuration[Integer.parseInt(m[0])] = Integer.parseInt(m[1]);
            }
        } catch (FileNotFoundException e) {
            System.out.println("Fichier introuvable !");
        }
        for (int i = 0; i <= CASES; i++) positions[i] = "";
        positions[0] = "P,C";
    }

    public int getBoardSize() { return CASES; }
    public int getPlayerPosition() { return joueur; }
    public int getComputerPosition() { return ordi; }

    public void setPlayerPosition(int dice) {
        int avant = joueur;
        joueur = avancer(joueur + dice, "Player");
        positions[avant] = "";
        positions[joueur] = joueur == ordi ? "P,C" : "P";
    }

    public void setComputerPosition(int dice) {
        int avant = ordi;
        ordi = avancer(ordi + dice, "Computer");
        positions[avant] = "";
        positions[ordi] = joueur == ordi ? "P,C" : "C";
    }

    private int avancer(int n, String qui) {
        if (n > CASES) {
            System.out.println("Bravo ! " + qui + " wins the party !");
            System.exit(0);
        }
        if (configuration[n] == 0) return n;
        if (configuration[n] < n) System.out.println("Aïe ! " + qui + " slides on a snake : " + n + " => " + configuration[n]);
        else System.out.println("Super ! " + qui + " mounts a ladder : " + n + " => " + configuration[n]);
        printBoardLine();
        return configuration[n];
    }

    private void printBoardLine() {
        System.out.println("·".repeat(40));
    }

    public void printBoard() {
        System.out.println("Départ 0 " + positions[0]);
        for (int i = 1; i <= CASES; i++) {
            String dessin = configuration[i] == 0 ? " " : configuration[i] > i ? "↑" : "↓";
            System.out.print(String.format("│%3d%s%-3s", i, dessin, positions[i]));
            if (i % 10 == 0) System.out.println("│");
        }
        System.out.println("(↑ ladder, ↓ snake)");
    }
}
