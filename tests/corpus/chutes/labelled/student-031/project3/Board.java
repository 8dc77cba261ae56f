import java.io.*;
import java.util.*;

public class Board {

	final int boardSize = 20;
	String[] positions = new String[boardSize + 1];
	int[] configuration = new int[boardSize + 1];
	int playerLoc = 0;
	int compLoc = 0;

	public Board(String configName) {
		positions[0] = "P,C";
		// PART 2
		try {
			Scanner reader = new Scanner(new File(configName));
			while (reader.hasNextLine()) {
				String data = reader.nextLine();
				System.out.println("read line: " + data);
				// String[] two = data.split(",");
				// configuration[two[0]] = two[1];   why doesnt this work
			}
		} catch (FileNotFoundException e) {
			// TODO Auto-generated catch block
			e.printStackTrace();
		}
	}

	public int getBoardSize() {
		return boardSize;
	}

	public void printBoard() {
		for (int i = 0; i <= boardSize; i++) {
			System.out.print(i + "=" + positions[i] + "  ");
		}
		System.out.println();
	}

	public int getPlayerPosition() {
		return playerLoc;
	}

	public int getComputerPosition() {
		return compLoc;
	}

	public void setPlayerPosition(int dice) {
		positions[playerLoc] = "";
		playerLoc += dice;
		if (playerLoc > boardSize) {
			System.out.println("The player wins!");
			System.exit(0);
		}
		positions[playerLoc] = playerLoc == compLoc ? "P,C" : "P";
		checkChute();
	}

	public void setComputerPosition(int dice) {
		positions[compLoc] = "";
		compLoc += dice;
		if (compLoc > boardSize) {
			System.out.println("The computer wins!");
			System.exit(0);
		}
		positions[compLoc] = playerLoc == compLoc ? "P,C" : "C";
		checkChute();
	}

	private void checkChute() {
		// TODO
	}
}
