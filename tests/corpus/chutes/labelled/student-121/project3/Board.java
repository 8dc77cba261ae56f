package project3;

import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {

	private static final int CAPACITY = 100;
	private String[] positions = new String[CAPACITY + 1];
	private int[] configuration = new int[CAPACITY + 1];
	private int indexOfPlayer = 0;
	private int indexOfComputer = 0;

	public Board(String nameOfFile) {
		try (Scanner scanner = new Scanner(new File(nameOfFile))) {
			while (scanner.hasNextLine()) {
				String data = scanner.nextLine().trim();
				if (!data.isEmpty()) {
					String[] values = data.split(",");
					configuration[Integer.parseInt(values[0])] = Integer.parseInt(values[1]);
				}
			}
		} catch (FileNotFoundException e) {
			// TODO Auto-generated catch block
			e.printStackTrace();
		}
		setLetters();
	}

	private void setLetters() {
		for (int i = 0; i < positions.length; i++) {
			positions[i] = "";
		}
		positions[indexOfPlayer] = "(P)";
		positions[indexOfComputer] = "(C)";
		if (indexOfPlayer == indexOfComputer) {
			positions[indexOfPlayer] = "(P,C)";
		}
	}

	private boolean isLadder(int i) {
		return configuration[i] > i;
	}

	private boolean isChute(int i) {
		return configuration[i] != 0 && configuration[i] < i;
	}

	public int getBoardSize() {
		return CAPACITY;
	}

	public int getPlayerPosition() {
		return indexOfPlayer;
	}

	public int getComputerPosition() {
		return indexOfComputer;
	}

	public void setPlayerPosition(int dice) {
		indexOfPlayer += dice;
		if (indexOfPlayer >= CAPACITY) {
			System.out.println("We have a winner: the Player");
			System.exit(0);
		} else if (isLadder(indexOfPlayer)) {
			indexOfPlayer = configuration[indexOfPlayer];
			System.out.println("Ladder! Up you go.");
		} else if (isChute(indexOfPlayer)) {
			indexOfPlayer = configuration[indexOfPlayer];
			System.out.println("Chute! Down you go.");
		}
		setLetters();
	}

	public void setComputerPosition(int dice) {
		indexOfComputer += dice;
		if (indexOfComputer >= CAPACITY) {
			System.out.println("We have a winner: the Computer");
			System.exit(0);
		} else if (isLadder(indexOfComputer)) {
			indexOfComputer = configuration[indexOfComputer];
			System.out.println("Ladder! Up it goes.");
		} else if (isChute(indexOfComputer)) {
			indexOfComputer = configuration[indexOfComputer];
			System.out.println("Chute! Down it goes.");
		}
		setLetters();
	}

	public void printBoard() {
		System.out.println("Start" + positions[0]);
		for (int i = 1; i <= CAPACITY; i++) {
			System.out.print(i + positions[i] + "\t");
			if (i % 10 == 0) {
				System.out.println();
			}
		}
	}
}
