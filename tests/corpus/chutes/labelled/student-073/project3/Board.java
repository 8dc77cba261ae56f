import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {
	//all of my variables
	private final int BOARD_SIZE = 100;
	private String[] positions;
	private int[] configuration;
	private int playerIndex;
	private int computerIndex;

	public Board(String fileName) {
		positions = new String[BOARD_SIZE + 1];
		configuration = new int[BOARD_SIZE + 1];
		for (int i = 0; i < positions.length; i++) {
			positions[i] = "";
		}
		playerIndex = 0;
		computerIndex = 0;
		positions[0] = "P,C";
		try {
			Scanner fileScan = new Scanner(new File(fileName));
			while (fileScan.hasNextLine() == true) {
				String theLine = fileScan.nextLine();
				if (theLine.length() > 2) {
					String[] twoNumbers = theLine.split(",");
					int firstNumber = Integer.parseInt(twoNumbers[0]);
					int secondNumber = Integer.parseInt(twoNumbers[1]);
					configuration[firstNumber] = secondNumber;
				}
			}
		} catch (FileNotFoundException e) {
			System.out.println("Could not find it");
		}
	}
	public int getBoardSize() { return BOARD_SIZE; }
	public int getPlayerPosition() { return playerIndex; }
	public int getComputerPosition() { return computerIndex; }

	public void printBoard() {
		int counter = 0;
		for (int i = 0; i < positions.length; i++) {
			System.out.print(i + "[" + positions[i] + "]\t");
			counter = counter + 1;
			if (counter == 10) {
				System.out.println();
				counter = 0;
			}
		}
		System.out.println();
	}

	public void setPlayerPosition(int dice) {
		int oldSpot = playerIndex;
		int newSpot = oldSpot + dice;
		if (newSpot > BOARD_SIZE) {
			System.out.println("Congratulations, you beat the computer!!!");
			System.exit(0);
		}
		if (configuration[newSpot] != 0 && configuration[newSpot] > newSpot) {
			System.out.println("You found a ladder on " + newSpot + " and go to " + configuration[newSpot]);
			newSpot = configuration[newSpot];
		} else if (configuration[newSpot] != 0 && configuration[newSpot] < newSpot) {
			System.out.println("You found a chute on " + newSpot + " and go to " + configuration[newSpot]);
			newSpot = configuration[newSpot];
		}
		if (positions[oldSpot].equals("P,C")) {
			positions[oldSpot] = "C";
		} else {
			positions[oldSpot] = "";
		}
		if (positions[newSpot].equals("C")) {
			positions[newSpot] = "P,C";
		} else {
			positions[newSpot] = "P";
		}
		playerIndex = newSpot;
	}

	//same thing but for computer
	public void setComputerPosition(int dice) {
		int oldSpot = computerIndex;
		int newSpot = oldSpot + dice;
		if (newSpot > BOARD_SIZE) {
			System.out.println("Sorry, the computer beat you!!!");
			System.exit(0);
		}
		if (configuration[newSpot] != 0 && configuration[newSpot] > newSpot) {
			System.out.println("The computer found a ladder on " + newSpot + " and go to " + configuration[newSpot]);
			newSpot = configuration[newSpot];
		} else if (configuration[newSpot] != 0 && configuration[newSpot] < newSpot) {
			System.out.println("The computer found a chute on " + newSpot + " and go to " + configuration[newSpot]);
			newSpot = configuration[newSpot];
		}
		if (positions[oldSpot].equals("P,C")) {
			positions[oldSpot] = "P";
		} else {
			positions[oldSpot] = "";
		}
		if (positions[newSpot].equals("P")) {
			positions[newSpot] = "P,C";
		} else {
			positions[newSpot] = "C";
		}
		computerIndex = newSpot;
	}
}
