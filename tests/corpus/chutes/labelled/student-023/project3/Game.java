package project3;

import java.util.Random;

public class Game {
	public static void main(String[] args) throws Exception {
		Board board = new Board("src/project3/layout.txt");
		Random rng = new Random();
		System.out.println("Let's play Chutes and Ladders. You are P and I am C. First past 100 wins.");
		board.printBoard();
		while (board.getPlayerPosition() <= board.getBoardSize() && board.getComputerPosition() <= board.getBoardSize()) {
			int yours = rng.nextInt(1, 7);
			System.out.println("\nYou throw a " + yours + ".");
			board.setPlayerPosition(yours);
			int mine = rng.nextInt(1, 7);
			System.out.println("I throw a " + mine + ".");
			board.setComputerPosition(mine);
			System.out.println("You are on " + board.getPlayerPosition() + " and I am on " + board.getComputerPosition() + ".");
			board.printBoard();
		}
	}
}
