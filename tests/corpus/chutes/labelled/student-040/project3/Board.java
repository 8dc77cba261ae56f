import java.util.Scanner;
import java.io.*;

public class Board {

	// fields
	private String[] positions;
	private int[] configuration;
	private int indexP;
	private int indexC;
	private final int size = 60;

	// constructor
	public Board(String fileName) {
		this.positions = new String[size + 1];
		this.configuration = new int[size + 1];
		try {
			Scanner s = new Scanner(new File(fileName));
			while (s.hasNextLine()) {
				String[] arr = s.nextLine().split(",");
				this.configuration[Integer.parseInt(arr[0])] = Integer.parseInt(arr[1]);
			}
		} catch (FileNotFoundException e) {
			System.out.println("File not found");
		}
	}

	// getters
	public int getBoardSize() { return this.size; }
	public int getPlayerPosition() { return this.indexP; }
	public int getComputerPosition() { return this.indexC; }

	// setters
	public void setPlayerPosition(int dice) {
		int next = this.indexP + dice;
		if (next > size) {
			System.out.println("Game over, the Player won");
			System.exit(0);
		}
		if (configuration[next] != 0) {
			System.out.println("Player is taking a " + kind(next));
			next = configuration[next];
		}
		this.indexP = next;
	}

	public void setComputerPosition(int dice) {
		int next = this.indexP + dice;
		if (next > size) {
			System.out.println("Game over, the Computer won");
			System.exit(0);
		}
		if (configuration[next] != 0) {
			System.out.println("Computer is taking a " + kind(next));
			next = configuration[next];
		}
		this.indexC = next;
	}

	private String kind(int i) {
		return configuration[i] > i ? "ladder" : "chute";
	}

	public String toString() {
		String str = "";
		for (int i = 0; i <= size; i++) {
			positions[i] = "";
			if (i == indexP) positions[i] = "P";
			if (i == indexC) positions[i] = "C";
			if (i == indexP && i == indexC) positions[i] = "P,C";
			str += "{" + i + "|" + positions[i] + "}" + (i % 12 == 0 ? "\n" : " ");
		}
		return str;
	}

	public void printBoard() {
		System.out.println(this);
	}
}
