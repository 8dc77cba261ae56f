import java.util.Scanner;
import java.io.File;
import java.io.IOException;

public class Board {
	private final int LIMIT = 100;
	private String[] positions = new String[LIMIT];
	private int[] configuration = new int[LIMIT];
	private int playerCurr, compCurr;

	public Board(String fileIn) throws IOException {
		Scanner fs = new Scanner(new File(fileIn));
		while(fs.hasNext()) {
			String[] sp = fs.next().split(",");
			configuration[Integer.parseInt(sp[0])] = Integer.parseInt(sp[1]);
		}
	}

	public int getBoardSize() { return LIMIT; }
	public int getPlayerPosition() { return playerCurr; }
	public int getComputerPosition() { return compCurr; }

	public void setPlayerPosition(int dice) {
		int newPos = playerCurr + dice;
		if(newPos >= LIMIT) {
			System.out.println("Player finished first and wins");
			System.exit(0);
		}
		if(configuration[newPos] != 0) {
			System.out.println(configuration[newPos] > newPos ? "Player: ladder!" : "Player: chute!");
			newPos = configuration[newPos];
		}
		playerCurr = newPos;
	}

	public void setComputerPosition(int dice) {
		int newPos = playerCurr + dice;
		if(newPos >= LIMIT) {
			System.out.println("Computer finished first and wins");
			System.exit(0);
		}
		if(configuration[newPos] != 0) {
			System.out.println(configuration[newPos] > newPos ? "Computer: ladder!" : "Computer: chute!");
			newPos = configuration[newPos];
		}
		compCurr = newPos;
	}

	public void printBoard() {
		for(int i = 0; i < LIMIT; i++) {
			positions[i] = " ";
		}
		positions[playerCurr] = "P";
		positions[compCurr] = "C";
		if(playerCurr == compCurr) positions[compCurr] = "P,C";
		for(int i = 0; i < LIMIT; i++) {
			System.out.print(i + "(" + positions[i] + ") ");
			if(i % 10 == 9) System.out.println();
		}
	}
}
