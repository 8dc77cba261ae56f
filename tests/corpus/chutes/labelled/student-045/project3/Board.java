import java.io.*;
import java.util.Scanner;

public class Board {
	final int SPACES = 100;
	String[] positions = new String[SPACES + 1];
	int[] configuration = new int[SPACES + 1];
	int playerIdx = 0;
	int compIdx = 0;

	public Board(String f) throws IOException {
		Scanner read = new Scanner(new File(f));
		while (read.hasNext()) {
			String[] halves = read.next().split(",");
			configuration[Integer.parseInt(halves[0])] = Integer.parseInt(halves[1]);
		}
	}

	public int getBoardSize() { return SPACES; }
	public int getPlayerPosition() { return playerIdx; }
	public int getComputerPosition() { return compIdx; }

	public void setPlayerPosition(int dice) {
		playerIdx += dice;
		if (playerIdx < SPACES && configuration[playerIdx] != 0) {
			System.out.println("Player hit a " + (configuration[playerIdx] > playerIdx ? "ladder" : "chute") + "!");
			playerIdx = configuration[playerIdx];
		}
	}

	public void setComputerPosition(int dice) {
		compIdx += dice;
		if (compIdx < SPACES && configuration[compIdx] != 0) {
			System.out.println("Computer hit a " + (configuration[compIdx] > compIdx ? "ladder" : "chute") + "!");
			compIdx = configuration[compIdx];
		}
	}

	public void printBoard() {
		int n = 0;
		for (int row = 0; row < 9; row++) {
			for (int col = 0; col < 10; col++) {
				positions[n] = (n == playerIdx ? "P" : "") + (n == playerIdx && n == compIdx ? "," : "") + (n == compIdx ? "C" : "");
				System.out.printf("%2d_%-4s", n, positions[n]);
				n++;
			}
			System.out.println();
		}
	}
}
