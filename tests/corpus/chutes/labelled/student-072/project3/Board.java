import java.util.*;
import java.io.*;

public class Board {
	final int size = 20;
	String[] positions = new String[size];
	int[] configuration = new int[size];
	int playerIdx = 0;
	int compIdx = 0;

	public Board(String name) {
		try {
			Scanner read = new Scanner(new File(name));
			if (read.hasNextLine()) {
				String line = read.nextLine();
				String[] split = line.split(",");
				int one = Integer.parseInt(split[0]);
				int two = Integer.parseInt(split[1]);
				configuration[one] = two;
				System.out.println("test " + one + " " + two);
			}
		} catch (FileNotFoundException e) {
			System.out.println("didnt work");
		}
	}

	public int getBoardSize() {
		return size;
	}

	public void printBoard() {
		// FIX THIS why does it print garbage
		System.out.println("Board: " + positions);
	}

	public int getPlayerPosition() {
		return playerIdx;
	}

	public int getComputerPosition() {
		return compIdx;
	}

	public void setPlayerPosition(int dice) {
		positions[playerIdx] = "";
		playerIdx = playerIdx + dice;
		if (playerIdx >= size) {
			System.out.println("Player wins");
			System.exit(0);
		}
		if (configuration[playerIdx] != 0) {
			System.out.println("Player ladder");
			playerIdx = configuration[playerIdx];
		}
		// chutes go here
		positions[playerIdx] = "P";
	}

	public void setComputerPosition(int dice) {
		positions[compIdx] = "";
		compIdx = compIdx + dice;
		if (compIdx >= size) {
			System.out.println("Computer wins");
			System.exit(0);
		}
		// copy from above when it works
		positions[compIdx] = "C";
	}
}
