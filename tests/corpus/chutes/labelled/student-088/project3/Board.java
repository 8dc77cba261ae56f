import java.util.Scanner;
import java.io.File;
import java.io.IOException;

public class Board {
	public static final int TOTAL = 100;
	private String[] positions = new String[TOTAL + 1];
	private int[] configuration = new int[TOTAL + 1];
	private int playerPosition = 0;
	private int computerPosition = 0;

	public Board(String inFile) throws IOException {
		Scanner reader = new Scanner(new File(inFile));
		while (reader.hasNext()) {
			String[] pair = reader.next().split(",");
			configuration[Integer.parseInt(pair[0])] = Integer.parseInt(pair[1]);
		}
		reader.close();
	}
	//getters
	public int getBoardSize() { return TOTAL; }
	public int getPlayerPosition() { return playerPosition; }
	public int getComputerPosition() { return computerPosition; }
	//setters
	public void setPlayerPosition(int dice) {
		this.playerPosition = dice;
		if (playerPosition > TOTAL) {
			System.out.println("Winner winner chicken dinner: Player");
			System.exit(0);
		}
		if (configuration[dice] != 0) {
			this.playerPosition = configuration[dice];
			if (playerPosition > dice) System.out.println("Player is taking a ladder to " + playerPosition);
			else System.out.println("Player is taking a chute to " + playerPosition);
		}
	}
	public void setComputerPosition(int dice) {
		this.computerPosition = dice;
		if (computerPosition > TOTAL) {
			System.out.println("Winner winner chicken dinner: Computer");
			System.exit(0);
		}
		if (configuration[dice] != 0) {
			this.computerPosition = configuration[dice];
			if (computerPosition > dice) System.out.println("Computer is taking a ladder to " + computerPosition);
			else System.out.println("Computer is taking a chute to " + computerPosition);
		}
	}
	public void printBoard() {
		for (int i = 0; i <= TOTAL; i++) {
			positions[i] = Integer.toString(i);
		}
		positions[playerPosition] = "P";
		positions[computerPosition] = "C";
		if (playerPosition == computerPosition) positions[playerPosition] = "P,C";
		for (int i = 0; i <= TOTAL; i++) {
			System.out.print("{" + positions[i] + "} ");
			if (i > 0 && i % 10 == 0) System.out.println();
		}
	}
}
