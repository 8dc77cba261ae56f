package project3;

import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

/**
 * The game board. Square 0 is the waiting area under the grid.
 */
public class Board {
	private static final int SQUARES = 100;
	private String[] positions;
	private int[] configuration;
	private int pIndex, cIndex;

	public Board(String fileName) throws FileNotFoundException {
		positions = new String[SQUARES + 1];
		configuration = new int[SQUARES + 1];
		Scanner in = new Scanner(new File(fileName));
		in.useDelimiter("[,\\s]+");
		while (in.hasNextInt()) {
			int a = in.nextInt();
			configuration[a] = in.nextInt();
		}
		in.close();
		pIndex = 0;
		cIndex = 0;
		redo();
	}

	private void redo() {
		for (int i = 0; i <= SQUARES; i++) positions[i] = "";
		positions[pIndex] = "P";
		positions[cIndex] = (pIndex == cIndex) ? "P,C" : "C";
	}

	public int getBoardSize() { return SQUARES; }
	public int getPlayerPosition() { return pIndex; }
	public int getComputerPosition() { return cIndex; }

	public void setPlayerPosition(int dice) {
		pIndex = travel("You", pIndex + dice);
		redo();
	}

	public void setComputerPosition(int dice) {
		cIndex = travel("I", cIndex + dice);
		redo();
	}

	private int travel(String who, int to) {
		if (to > SQUARES) {
			System.out.println(who.equals("I") ? "Sorry, you lose. I got there first." : "You beat me! Good game.");
			System.exit(0);
		}
		int end = configuration[to];
		if (end == 0) return to;
		if (end > to) System.out.println(who + " found a ladder and skipped " + (end - to) + " squares.");
		else System.out.println(who + " hit a chute and lost " + (to - end) + " squares.");
		return end;
	}

	// like the real board, 1 is bottom left and it zig zags
	public void printBoard() {
		for (int row = SQUARES / 10 - 1; row >= 0; row--) {
			for (int k = 0; k < 10; k++) {
				int n = row % 2 == 0 ? row * 10 + k + 1 : row * 10 + 10 - k;
				System.out.printf("|%4s ", positions[n].isEmpty() ? "" + n : positions[n]);
			}
			System.out.println("|");
		}
		System.out.println("Start: " + positions[0]);
	}
}
