import java.io.File;
import java.util.Arrays;
import java.util.Scanner;

public class Board {
	// array of strings
	String[] positions;
	// lookup table
	int[] configuration;
	// current indexes
	int indexOfPlayer;
	int indexOfComputer;
	// constant
	static final int SIZE_OF_BOARD = 20;

	// constructor
	public Board(String configurationFileName) {
		positions = new String[SIZE_OF_BOARD + 1];
		configuration = new int[SIZE_OF_BOARD + 1];
		indexOfPlayer = 0;
		indexOfComputer = 0;
		positions[0] = "P,C";
		try {
			Scanner file = new Scanner(new File(configurationFileName));
			while (file.hasNextLine()) {
				String line = file.nextLine();
				String value1 = line.substring(0, line.indexOf(','));
				String value2 = line.substring(line.indexOf(',') + 1, line.lastIndexOf(','));
				configuration[Integer.parseInt(value1)] = Integer.parseInt(value2);
			}
		} catch (Exception e) {
			System.out.println("something is wrong with the file");
		}
	}
	public int getBoardSize() { return SIZE_OF_BOARD; } // returns size
	public void printBoard() { System.out.println(Arrays.toString(positions)); } // prints
	public int getPlayerPosition() { return indexOfPlayer; }
	public int getComputerPosition() { return indexOfComputer; }

	public void setPlayerPosition(int dice) {
		int before = indexOfPlayer;
		indexOfPlayer = indexOfPlayer + dice;
		if (indexOfPlayer > SIZE_OF_BOARD) {
			System.out.println("The player wins");
			System.exit(0);
		}
		boolean ladder = configuration[indexOfPlayer] > indexOfPlayer;
		boolean chute = configuration[indexOfPlayer] < indexOfPlayer && configuration[indexOfPlayer] != 0;
		if (ladder == true) System.out.println("The player took a ladder");
		if (chute == true) System.out.println("The player took a chute");
		if (ladder == true || chute == true) indexOfPlayer = configuration[indexOfPlayer];
		positions[before] = ""; // reset
		if (indexOfPlayer == indexOfComputer) positions[indexOfPlayer] = "P,C";
		else positions[indexOfPlayer] = "P";
	}

	public void setComputerPosition(int dice) {
		int before = indexOfComputer;
		indexOfComputer = indexOfComputer + dice;
		if (indexOfComputer > SIZE_OF_BOARD) {
			System.out.println("The computer wins");
			System.exit(0);
		}
		boolean ladder = configuration[indexOfComputer] > indexOfComputer;
		boolean chute = configuration[indexOfComputer] < indexOfComputer && configuration[indexOfComputer] != 0;
		if (ladder == true) System.out.println("The computer took a ladder");
		if (chute == true) System.out.println("The computer took a chute");
		if (ladder == true || chute == true) indexOfComputer = configuration[indexOfComputer];
		positions[before] = ""; // reset
		if (indexOfPlayer == indexOfComputer) positions[indexOfComputer] = "P,C";
		else positions[indexOfComputer] = "C";
	}
}
