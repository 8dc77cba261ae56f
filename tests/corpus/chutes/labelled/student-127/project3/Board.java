import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {
	final int BOARDSIZE = 20;
	String[] positions = new String[20];
	int[] configuration = new int[20];
	int playerindex;
	int computerindex;

	public Board(String textfile) throws FileNotFoundException {
		Scanner read = new Scanner(new File(textfile));
		while (read.hasNext()) {
			String[] two = read.next().split(",");
			configuration[Integer.parseInt(two[0])] = Integer.parseInt(two[1]);
		}
	}
	public int getBoardSize() { return BOARDSIZE; }
	public int getPlayerPosition() { return playerindex; }
	public int getComputerPosition() { return computerindex; }

	public void setPlayerPosition(int dice) {
		playerindex += dice;
		if (playerindex >= 20) {
			System.out.println("Player won, nice job");
			System.exit(0);
		}
		else if (configuration[playerindex] > playerindex) {
			System.out.println("Player goes up the ladder");
			playerindex = configuration[playerindex];
		}
		else if (configuration[playerindex] > 0) {
			System.out.println("Player goes down the chute");
			playerindex = configuration[playerindex];
		}
	}
	public void setComputerPosition(int dice) {
		computerindex += dice;
		if (computerindex >= 20) {
			System.out.println("Computer won, try again");
			System.exit(0);
		}
		else if (configuration[computerindex] > computerindex) {
			System.out.println("Computer goes up the ladder");
			computerindex = configuration[computerindex];
		}
		else if (configuration[computerindex] > 0) {
			System.out.println("Computer goes down the chute");
			computerindex = configuration[computerindex];
		}
	}
	public void printBoard() {
		for (int i = 0; i < 20; i++) {
			positions[i] = "";
			if (i == playerindex) positions[i] = "P";
			if (i == computerindex) positions[i] = i == playerindex ? "P,C" : "C";
			System.out.print("{" + i + " " + positions[i] + "}");
			if (i == 9 || i == 19) System.out.println();
		}
	}
}
