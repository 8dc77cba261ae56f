import java.io.File;
import java.util.Scanner;

public class Board {
	private final int SPOTS = 20;
	private String[] positions = new String[SPOTS];
	private int[] configuration = new int[SPOTS];
	private int a = 0; //player
	private int b = 0; //computer

	public Board(String s) {
		try {
			Scanner file = new Scanner(new File(s));
			while (file.hasNext()) {
				String[] x = file.next().split(",");
				configuration[Integer.parseInt(x[0])] = Integer.parseInt(x[1]);
			}
		} catch (Exception e) {
			System.out.println("Something went wrong");
		}
	}

	public int getBoardSize() {
		return SPOTS;
	}

	public int getPlayerPosition() {
		return a;
	}

	public int getComputerPosition() {
		return b;
	}

	public void setPlayerPosition(int dice) {
		a += dice;
		if (a >= SPOTS) {
			System.out.println("Player wins the game");
			System.exit(0);
		}
		if (configuration[a] > 0) {
			String kind = "chute";
			if (configuration[a] > a) kind = "ladder";
			a = configuration[a];
			System.out.println("A " + kind + " sends Player to " + a);
		}
	}

	public void setComputerPosition(int dice) {
		b += dice;
		if (b >= SPOTS) {
			System.out.println("Player wins the game");
			System.exit(0);
		}
		if (configuration[b] > 0) {
			String kind = "chute";
			if (configuration[b] > b) kind = "ladder";
			b = configuration[b];
			System.out.println("A " + kind + " sends Computer to " + b);
		}
	}

	public void printBoard() {
		String out = "";
		for (int i = 0; i < SPOTS; i++) {
			if (a == i && b == i) positions[i] = "P,C";
			else if (a == i) positions[i] = "P";
			else if (b == i) positions[i] = "C";
			else positions[i] = ".";
			out += positions[i] + " ";
		}
		System.out.println(out);
	}
}
