import java.io.*;
import java.util.Scanner;

public class Board {
	final int BOARD_LENGTH = 100;
	String[] positions = new String[BOARD_LENGTH];
	int[] configuration = new int[BOARD_LENGTH];
	int playerIdx;
	int computerIdx;

	public Board(String fileName) {
		try {
			Scanner in = new Scanner(new File(fileName));
			int[] configuration = new int[BOARD_LENGTH];
			while (in.hasNext()) {
				String[] values = in.next().split(",");
				configuration[Integer.parseInt(values[0])] = Integer.parseInt(values[1]);
			}
			System.out.println("file loaded ok");
		} catch (FileNotFoundException e) {
			System.out.println("no file");
		}
	}

	public int getBoardSize() { return BOARD_LENGTH; }
	public int getPlayerPosition() { return playerIdx; }
	public int getComputerPosition() { return computerIdx; }

	public void printBoard() {
		// TODO put the P and C in
		int n = 0;
		while (n < BOARD_LENGTH) {
			System.out.print(n + "\t");
			n++;
			if (n % 10 == 0) System.out.println();
		}
	}

	public void setPlayerPosition(int dice) {
		positions[playerIdx] = "";
		playerIdx += dice;
		if (playerIdx >= BOARD_LENGTH) {
			System.out.println("Player has won");
			System.exit(0);
		}
		// why does this never happen
		if (configuration[playerIdx] != 0) {
			System.out.println(configuration[playerIdx] > playerIdx ? "Player ladder" : "Player chute");
			playerIdx = configuration[playerIdx];
		}
		positions[playerIdx] = "P";
	}

	public void setComputerPosition(int dice) {
		positions[computerIdx] = "";
		computerIdx += dice;
		if (computerIdx >= BOARD_LENGTH) {
			System.out.println("Computer has won");
			System.exit(0);
		}
		if (configuration[computerIdx] != 0) {
			System.out.println(configuration[computerIdx] > computerIdx ? "Computer ladder" : "Computer chute");
			computerIdx = configuration[computerIdx];
		}
		positions[computerIdx] = "C";
	}
}
