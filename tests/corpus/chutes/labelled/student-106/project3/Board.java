import java.io.File;
import java.util.Scanner;

public class Board {

	private static final int BOARD_LENGTH = 20;
	private String[] positions;
	private int[] configuration;
	private int playerSpot;
	private int compSpot;

	public Board(String configFile) {
		this.positions = new String[BOARD_LENGTH + 1];
		this.configuration = new int[BOARD_LENGTH + 1];
		for (int i = 0; i <= BOARD_LENGTH; i++) {
			positions[i] = "";
			configuration[i] = i; // normal squares go to themselves
		}
		positions[0] = "P,C";
		try {
			Scanner reader = new Scanner(new File(configFile));
			reader.useDelimiter("[,\\s]+");
			while (reader.hasNextInt()) {
				int start = reader.nextInt();
				int end = reader.nextInt();
				configuration[start] = end;
			}
		} catch (Exception e) {
			e.printStackTrace();
		}
	}

	public int getBoardSize() {
		return BOARD_LENGTH;
	}

	public int getPlayerPosition() {
		return this.playerSpot;
	}

	public int getComputerPosition() {
		return this.compSpot;
	}

	public void setPlayerPosition(int dice) {
		int landed = playerSpot + dice;
		if (landed > BOARD_LENGTH) {
			System.out.println("Congratulations, you beat the computer!");
			System.exit(0);
		}
		if (configuration[landed] > landed)
			System.out.println("Lucky! You go up a ladder.");
		if (configuration[landed] < landed)
			System.out.println("Oh no, you go down a chute.");
		positions[playerSpot] = "";
		playerSpot = configuration[landed];
		positions[compSpot] = "C";
		positions[playerSpot] = playerSpot == compSpot ? "P,C" : "P";
	}

	public void setComputerPosition(int dice) {
		int landed = compSpot + dice;
		if (landed > BOARD_LENGTH) {
			System.out.println("Sorry, the computer beat you.");
			System.exit(0);
		}
		if (configuration[landed] > landed)
			System.out.println("Oh no, the computer goes up a ladder.");
		if (configuration[landed] < landed)
			System.out.println("Lucky! The computer goes down a chute.");
		positions[compSpot] = "";
		compSpot = configuration[landed];
		positions[playerSpot] = "P";
		positions[compSpot] = playerSpot == compSpot ? "P,C" : "C";
	}

	public void printBoard() {
		for (int i = 0; i < positions.length; i++) {
			System.out.print(i + "." + positions[i] + "\t");
			if ((i + 1) % 7 == 0)
				System.out.println();
		}
		System.out.println();
	}
}
