import java.io.*;
import java.util.HashMap;
import java.util.Scanner;

public class Board {
	private int size = 100;
	private String[] positions;
	private HashMap<Integer, Integer> configuration = new HashMap<>();
	private int a;
	private int b;

	public Board(String filename) throws FileNotFoundException {
		positions = new String[size];
		Scanner sc = new Scanner(new File(filename));
		while (sc.hasNextLine()) {
			String str = sc.nextLine();
			if (str.contains(",")) {
				configuration.put(Integer.parseInt(str.split(",")[0]), Integer.parseInt(str.split(",")[1]));
			}
		}
	}

	public int getSize() {
		return size;
	}

	public int getPlayerPosition() {
		return a;
	}

	public int getComputerPosition() {
		return b;
	}

	public void setPlayerPosition(int dice) {
		a += dice;
		if (configuration.containsKey(a)) {
			System.out.println("Player meet " + (configuration.get(a) > a ? "ladder" : "chute") + ", jump to " + configuration.get(a));
			a = configuration.get(a);
		}
		if (a >= size) {
			System.out.println("Player win the game");
			System.exit(1); //1 = true
		}
	}

	public void setComputerPosition(int dice) {
		b += dice;
		if (configuration.containsKey(b)) {
			System.out.println("Computer meet " + (configuration.get(b) > b ? "ladder" : "chute") + ", jump to " + configuration.get(b));
			b = configuration.get(b);
		}
		if (b >= size) {
			System.out.println("Computer win the game");
			System.exit(1);
		}
	}

	public void printBoard() {
		for (int i = 0; i < size; i++) positions[i] = "o";
		positions[a] = "P";
		positions[b] = "C";
		if (a == b) positions[a] = "P/C";
		for (int i = 0; i < size / 10; i++) {
			for (int j = 0; j < 10; j++) {
				System.out.print(positions[i * 10 + j] + "  ");
			}
			System.out.println();
		}
	}
}
