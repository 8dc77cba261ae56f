package project3;

import java.util.concurrent.ThreadLocalRandom;

public class Game {
	public static void main(String[] args) {
		Board b = new Board("project3/layout.txt");
		System.out.println("CHUTES & LADDERS - first one to " + b.getBoardSize() + " wins");
		b.printBoard();
		for (int round = 1; ; round++) {
			System.out.println("\n~~~~~~~~ round " + round + " ~~~~~~~~");
			int d = ThreadLocalRandom.current().nextInt(1, 7);
			System.out.println("Player throws a " + d);
			b.setPlayerPosition(d);
			d = ThreadLocalRandom.current().nextInt(1, 7);
			System.out.println("Computer throws a " + d);
			b.setComputerPosition(d);
			b.printBoard();
			System.out.println("Player " + b.getPlayerPosition() + " - " + b.getComputerPosition() + " Computer");
		}
	}
}
