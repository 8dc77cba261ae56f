import java.io.*;
import java.util.Scanner;

public class Board {

	private final int taille = 100;
	private String[] plateau = new String[taille];
	private int[] configuration = new int[taille];
	private int joueur;
	private int ordi;

	public Board(String fichier) {
		for (int i = 0; i < taille; i++) plateau[i] = "   ";
		plateau[0] = "P,C";
		lireFichier();
	}

	public void lireFichier() {
		try {
			Scanner sc = new Scanner(new File("config.txt"));
			while (sc.hasNext()) {
				String[] mots = sc.next().split(",");
				configuration[Integer.parseInt(mots[0])] = Integer.parseInt(mots[1]);
			}
		} catch (FileNotFoundException e) {
			System.out.println("fichier introuvable");
		}
	}

	public int getBoardSize() { return taille; }
	public int getPlayerPosition() { return joueur; }
	public int getComputerPosition() { return ordi; }

	public void setPlayerPosition(int dice) {
		plateau[joueur] = (joueur == ordi) ? " C " : "   ";
		joueur += dice;
		if (joueur >= taille) {
			System.out.println("Bravo ! The player wins !");
			System.exit(0);
		}
		if (configuration[joueur] != 0) {
			if (configuration[joueur] < joueur) System.out.println("The player takes a chute !");
			else System.out.println("The player takes a ladder !");
			joueur = configuration[joueur];
		}
		plateau[joueur] = (joueur == ordi) ? "P,C" : " P ";
	}

	public void setComputerPosition(int dice) {
		plateau[ordi] = (joueur == ordi) ? " P " : "   ";
		ordi += dice;
		if (ordi >= taille) {
			System.out.println("Bravo ! The player wins !");
			System.exit(0);
		}
		if (configuration[ordi] != 0) {
			if (configuration[ordi] < ordi) System.out.println("The computer takes a chute !");
			else System.out.println("The computer takes a ladder !");
			ordi = configuration[ordi];
		}
		plateau[ordi] = (joueur == ordi) ? "P,C" : " C ";
	}

	public void printBoard() {
		String ligne = "|";
		for (int i = 0; i < taille; i++) {
			ligne = ligne + plateau[i] + "|";
			if ((i + 1) % 10 == 0) { System.out.println(ligne); ligne = "|"; }
		}
	}
}
