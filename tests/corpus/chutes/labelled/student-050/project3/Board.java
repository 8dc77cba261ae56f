import java.io.*;
import java.util.*;

public class Board {

	private String[] positions;
	private int[] configuration;
	private int player;
	private int computer;
	private final int size = 100;

	public Board(String file) {
		// TODO Auto-generated constructor stub
		positions = new String[size];
		configuration = new int[size];
		player = 0;
		computer = 0;
		Scanner sc = null;
		try {
			sc = new Scanner(new File(file));
		} catch (FileNotFoundException e) {
			// TODO Auto-generated catch block
			e.printStackTrace();
		}
		sc.useDelimiter("[,\\s]+");
		while (sc.hasNextInt()) {
			configuration[sc.nextInt()] = sc.nextInt();
		}
	}

	public int getBoardSize() {
		return size;
	}

	public void printBoard() {
		for (int i = 0; i < size; i++) {
			if (i == player && i == computer) {
				positions[i] = "P,C";
			} else if (i == player) {
				positions[i] = " P ";
			} else if (i == computer) {
				positions[i] = " C ";
			} else {
				positions[i] = "___";
			}
		}
		for (int i = 0; i < size; i = i + 20) {
			for (int j = 0; j < 20; j++) {
				System.out.print("|" + positions[i + j]);
			}
			System.out.println("|");
		}
	}

	public int getPlayerPosition() {
		return player;
	}

	public int getComputerPosition() {
		return computer;
	}

	public void setPlayerPosition(int dice) {
		player = player + dice;
		if (player > size) {
			System.out.println("You win");
			System.exit(0);
		} else if (configuration[player] > 0) {
			if (configuration[player] > player)
				System.out.println("You went up a ladder");
			else
				System.out.println("You went down a chute");
			player = configuration[player];
		}
	}

	public void setComputerPosition(int dice) {
		computer = computer + dice;
		if (computer > size) {
			System.out.println("You lose");
			System.exit(0);
		} else if (configuration[computer] > 0) {
			if (configuration[computer] > computer)
				System.out.println("CPU went up a ladder");
			else
				System.out.println("CPU went down a chute");
			computer = configuration[computer];
		}
	}
}
