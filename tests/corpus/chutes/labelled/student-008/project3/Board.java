// import java.io.File;
// import java.util.Scanner;

public class Board {

	private String[] positions;
	private int[] configuration;
	private int player;
	private int computer;
	private final int LENGTH = 20;

	public Board(String filename) {
		positions = new String[LENGTH];
		configuration = new int[LENGTH];
		for (int i = 0; i < LENGTH; i++) {
			positions[i] = " ";
		}
		positions[0] = "P,C";
		// TODO part 2
		// Scanner sc = new Scanner(new File(filename));
		// while (sc.hasNextInt()) {
		//     configuration[sc.nextInt()] =
	}

	public int getBoardSize() {
		return LENGTH;
	}

	public int getPlayerPosition() {
		return player;
	}

	public int getComputerPosition() {
		return computer;
	}

	public void setPlayerPosition(int dice) {
		player += dice;
		if (player >= LENGTH) {
			System.out.println("You win!!");
			System.exit(0);
		}
		// check chute/ladder here
		positions[player] = "P";
		if (player == computer) {
			positions[player] = "P,C";
		}
		positions[player - dice] = " ";
	}

	public void setComputerPosition(int dice) {
		computer += dice;
		if (computer >= LENGTH) {
			System.out.println("You lose!! The computer got there first");
			System.exit(0);
		}
		positions[computer] = "C";
		if (player == computer) {
			positions[computer] = "P,C";
		}
		positions[computer - dice] = " ";
	}

	public void printBoard() {
		for (int i = 0; i < LENGTH; i++) {
			System.out.print("[" + positions[i] + "]");
		}
		System.out.println("");
	}
}
