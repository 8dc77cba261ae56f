import java.util.Scanner;
import java.io.File;

public class Board {
	final int SIZE = 20;
	String[] positions;
	int[] configuration;
	int player;
	int computer;

	public Board(String filename) {
		positions = new String[SIZE];
		configuration = new int[SIZE];
		Scanner file = new Scanner(new File(filename));
		while (file.hasNextLine()) {
			String[] line = file.nextLine().split(",");
			configuration[line[0]] = line[1];
		}
	}
	public int getBoardSize() {
		return SIZE;
	}
	public void printBoard() {
		for (int i = 0; i < positions.length(); i++)
			System.out.print(positions[i] + " | ");
	}
	public int getPlayerPosition() {
		return player;
	}
	public int getComputerPosition() {
		return computer;
	}
	public void setPlayerPosition(int dice) {
		positions[player] = "";
		player += dice;
		if (player > SIZE) {
			System.out.println("You win");
			System.exit(0);
		}
		//TODO ladders, ask in office hours
		positions[player] = "P";
	}
	public void setComputerPosition(int dice) {
		positions[computer] = "";
		computer += dice;
		if (computer > SIZE) {
			System.out.println("You lose");
			System.exit(0);
		}
		positions[computer] = 'C';
	}
}
