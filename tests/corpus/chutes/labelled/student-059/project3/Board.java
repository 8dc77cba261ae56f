import java.io.File;
import java.util.Scanner;

/**
 * The Board class is a class for the board.
 */
public class Board {
	/** the size */
	private final int TOTAL = 100;
	private String[] positions = new String[TOTAL + 1];
	private int[] configuration = new int[TOTAL + 1];
	private int playerLoc;
	private int computerLoc;

	/**
	 * @param nameOfFile the name of the file
	 */
	public Board(String nameOfFile) {
		try {
			Scanner input = new Scanner(new File(nameOfFile)).useDelimiter("\\D+");
			while (input.hasNext()) {
				int index = input.nextInt();
				int value = input.nextInt();
				this.configuration[index] = value;
			}
		} catch (Exception e) {
			System.err.println(e.getMessage());
		}
	}

	/** @return the size */
	public int getBoardSize() {
		return this.TOTAL;
	}

	/** @return the player */
	public int getPlayerPosition() {
		return this.playerLoc;
	}

	/** @return the computer */
	public int getComputerPosition() {
		return this.computerLoc;
	}

	public void setPlayerPosition(int dice) {
		this.playerLoc += dice;
		this.checkWinner();
		this.checkSpecial(true);
	}

	public void setComputerPosition(int dice) {
		this.computerLoc += dice;
		this.checkWinner();
		this.checkSpecial(false);
	}

	private void checkWinner() {
		if (this.playerLoc >= TOTAL || this.computerLoc >= TOTAL) {
			System.out.println("The " + (this.playerLoc >= TOTAL ? "Player" : "Computer") + " has won the game!");
			System.exit(0);
		}
	}

	private void checkSpecial(boolean isPlayer) {
		int loc = isPlayer ? this.playerLoc : this.computerLoc;
		if (this.configuration[loc] == 0) {
			return;
		}
		System.out.print(isPlayer ? "The Player " : "The Computer ");
		System.out.println(this.configuration[loc] < loc ? "has taken a chute." : "has taken a ladder.");
		if (isPlayer) {
			this.playerLoc = this.configuration[loc];
		} else {
			this.computerLoc = this.configuration[loc];
		}
	}

	public void printBoard() {
		for (int i = TOTAL; i >= 0; i--) {
			this.positions[i] = "";
			if (i == this.playerLoc) this.positions[i] += "P";
			if (i == this.computerLoc) this.positions[i] += "C";
			System.out.printf("%03d%-3s", i, this.positions[i]);
			if (i % 10 == 1 || i == 0) System.out.println();
		}
	}
}
