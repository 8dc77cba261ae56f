import java.io.*;
import java.util.*;

public class Board {
	private final int END = 100;
	private String[] positions = new String[END + 1];
	private int[] configuration = new int[END + 1];
	private int p1 = 1; // the board game starts on 1
	private int p2 = 1;

	public Board(String doc) {
		try {
			Scanner scnr = new Scanner(new File(doc));
			while (scnr.hasNext()) {
				String[] bits = scnr.next().split(",");
				configuration[Integer.parseInt(bits[0])] = Integer.parseInt(bits[1]);
			}
		} catch (IOException excpt) {
			System.out.println("Caught IOException: " + excpt.getMessage());
		}
	}
	public int getBoardSize() { return END; }
	public int getPlayerPosition() { return p1; }
	public int getComputerPosition() { return p2; }

	public void setPlayerPosition(int dice) {
		if (p1 + dice > END) {
			// at home you need the exact number
			System.out.println("Player went over and has to stay");
			return;
		}
		p1 = p1 + dice;
		if (p1 == END) { System.out.println("Player wins the game!"); System.exit(0); }
		if (configuration[p1] > p1) { System.out.println("Ladder for Player"); p1 = configuration[p1]; }
		else if (configuration[p1] != 0) { System.out.println("Chute for Player"); p1 = configuration[p1]; }
	}
	public void setComputerPosition(int dice) {
		if (p2 + dice > END) {
			System.out.println("Computer went over and has to stay");
			return;
		}
		p2 = p2 + dice;
		if (p2 == END) { System.out.println("Computer wins the game!"); System.exit(0); }
		if (configuration[p2] > p2) { System.out.println("Ladder for Computer"); p2 = configuration[p2]; }
		else if (configuration[p2] != 0) { System.out.println("Chute for Computer"); p2 = configuration[p2]; }
	}
	public void printBoard() {
		int i;
		for (i = 1; i <= END; ++i) {
			positions[i] = String.valueOf(i);
			if (p1 == i) positions[i] = "P";
			if (p2 == i) positions[i] = "C";
			if (p1 == i && p2 == i) positions[i] = "P,C";
			System.out.printf("%-4s", positions[i]);
			if (i % 10 == 0) System.out.println("");
		}
	}
}
