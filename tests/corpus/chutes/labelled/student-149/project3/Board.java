package project3;

import java.io.File;
import java.util.Scanner;

public class Board {

	private static final int MAX = 100;
	private String[] positions;
	private int[] configuration;
	private int playerLoc;
	private int computerLoc;

	public Board(String filename) {
		this.positions = new String[MAX];
		this.configuration = new int[MAX];
		for (int i = 0; i < MAX; i++) {
			positions[i] = "";
		}
		positions[0] = "P,C";
		load(filename);
	}

	private void load(String filename) {
		try (Scanner scan = new Scanner(new File(filename))) {
			while (scan.hasNext()) {
				String s = scan.next();
				int comma = s.indexOf(',');
				int a = Integer.parseInt(s.substring(0, comma));
				configuration[a] = Integer.parseInt(s.substring(comma + 1).replace(",", ""));
			}
		} catch (Exception e) {
			System.out.println("Problem reading the file");
		}
	}

	public int getBoardSize() { return MAX; }

	public int getPlayerPosition() { return playerLoc; }

	public int getComputerPosition() { return computerLoc; }

	public void setPlayerPosition(int dice) {
		int next = playerLoc + dice;
		if (next >= MAX) {
			System.out.println("You win!");
			System.out.println("Thanks for playing.");
			System.exit(0);
		} else if (configuration[next] != 0) {
			System.out.println("You landed on a " + kind(next) + " at " + next);
			next = configuration[next];
		}
		positions[playerLoc] = "";
		playerLoc = next;
		positions[playerLoc] = playerLoc == computerLoc ? "P,C" : "P";
	}

	public void setComputerPosition(int dice) {
		int next = computerLoc + dice;
		if (next >= MAX) {
			System.out.println("I win!");
			System.out.println("Thanks for playing.");
			System.exit(0);
		} else if (configuration[next] != 0) {
			System.out.println("I landed on a " + kind(next) + " at " + next);
			next = configuration[next];
		}
		positions[computerLoc] = "";
		computerLoc = next;
		positions[computerLoc] = playerLoc == computerLoc ? "P,C" : "C";
	}

	private String kind(int i) {
		return configuration[i] > i ? "ladder" : "chute";
	}

	public void printBoard() {
		for (int i = 0; i < MAX; i++) {
			System.out.print(String.format("(%02d %3s)", i, positions[i]));
			if ((i + 1) % 10 == 0) System.out.println();
		}
	}
}
