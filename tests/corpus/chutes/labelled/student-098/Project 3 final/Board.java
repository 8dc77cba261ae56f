import java.util.*;
import java.io.*;

public class Board {
	final int size = 100;
	String positions[] = new String[size + 1];
	int configuration[] = new int[size + 1];
	int player = 0;
	int computer = 0;

	public Board(String file) {
		try {
			Scanner s = new Scanner(new File(file));
			while (s.hasNext()) {
				String n[] = s.next().split(",");
				configuration[Integer.parseInt(n[0])] = Integer.parseInt(n[1]);
			}
		} catch (Exception e) {
		}
		for (int i = 0; i <= size; i++)
			positions[i] = "[ ]";
	}

	public int getPlayerPosition() { return player; }
	public int getComputerPosition() { return computer; }

	public void printBoard() {
		for (int i = 0; i <= size; i++) {
			System.out.print(positions[i]);
			if (i % 20 == 0) System.out.println();
		}
	}

	public void setPlayerPosition(int dice) {
		player = player + dice;
		positions[player - dice] = "[ ]";
		if (player > size) {
			System.out.println("Player Won!!!!");
			System.exit(0);
		}
		if (configuration[player] > player) {
			System.out.println("Player landed on a ladder!!!!");
			player = configuration[player];
		} else if (configuration[player] != 0) {
			System.out.println("Player landed on a chute!!!!");
			player = configuration[player];
		}
		positions[player] = "[P]";
	}

	public void setComputerPosition(int dice) {
		computer = computer + dice;
		if (computer > size) {
			System.out.println("Computer Won!!!!");
			System.exit(0);
		}
		if (configuration[computer] != 0) {
			computer = configuration[computer];
		}
		positions[computer] = "[C]";
	}
}
