import java.util.Scanner;
import java.io.*;

public class Board {
	private final int SIZE = 100;
	private String[] positions = new String[SIZE];
	private int[] configuration = new int[SIZE];
	private int player, computer;

	public Board(String fileName) throws IOException {
		Scanner scnr = new Scanner(new File(fileName));
		while (scnr.hasNext()) {
			String[] line = scnr.next().split(",");
			configuration[Integer.parseInt(line[0])] = Integer.parseInt(line[1]);
		}
	}
	public int getBoardSize() { return SIZE; }
	public int getPlayerPosition() { return player; }
	public int getComputerPosition() { return computer; }

	public void setPlayerPosition(int dice) {
		player += dice;
		if (player >= SIZE) {
			System.out.println("The Player wins!");
			System.exit(0);
		}
		if (configuration[player] != 0) {
			player = configuration[player];
			if (configuration[player] > player)
				System.out.println("The Player climbed a ladder to " + player);
			else
				System.out.println("The Player fell down a chute to " + player);
		}
	}
	public void setComputerPosition(int dice) {
		computer += dice;
		if (computer >= SIZE) {
			System.out.println("The Computer wins!");
			System.exit(0);
		}
		if (configuration[computer] != 0) {
			computer = configuration[computer];
			if (configuration[computer] > computer)
				System.out.println("The Computer climbed a ladder to " + computer);
			else
				System.out.println("The Computer fell down a chute to " + computer);
		}
	}
	public void printBoard() {
		for (int i = 0; i < SIZE; i++) positions[i] = "";
		positions[player] = "P";
		positions[computer] = "C";
		if (player == computer) positions[player] = "P,C";
		for (int row = 0; row < 9; row++) {
			for (int col = 0; col < 10; col++)
				System.out.print((row * 10 + col) + " " + positions[row * 10 + col] + "\t");
			System.out.println();
		}
	}
}
