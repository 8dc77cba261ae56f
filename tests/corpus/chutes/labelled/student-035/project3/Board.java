import java.io.*;
import java.util.*;

public class Board {
	public static final int SIZE = 20;
	boolean DEBUG = true;
	String[] positions = new String[SIZE + 1];
	int[] configuration = new int[SIZE + 1];
	int[] where = {0, 0}; // 0 player 1 computer
	String[] names = {"Player", "Computer"};

	public Board(String fn) {
		try {
			BufferedReader in = new BufferedReader(new InputStreamReader(new FileInputStream(fn)));
			while (in.ready()) {
				String[] tok = in.readLine().split(",");
				if (DEBUG) System.out.println("DEBUG tok=" + Arrays.toString(tok));
				configuration[Integer.parseInt(tok[0])] = Integer.parseInt(tok[1]);
			}
		} catch (IOException e) {
			System.out.println(e);
		}
		Arrays.fill(positions, "");
		positions[0] = "P,C";
	}

	public int getBoardSize() { return SIZE; }
	public int getPlayerPosition() { return where[0]; }
	public int getComputerPosition() { return where[1]; }
	public void setPlayerPosition(int dice) { go(0, dice); }
	public void setComputerPosition(int dice) { go(1, dice); }

	void go(int w, int dice) {
		int old = where[w];
		int nw = old + dice;
		if (DEBUG) System.out.println("DEBUG w=" + w + " old=" + old + " nw=" + nw + " win?=" + (nw > SIZE));
		if (nw > SIZE) {
			System.out.println(names[w] + " wins, " + names[1 - w] + " loses");
			System.exit(0);
		}
		if (DEBUG) System.out.println("DEBUG checking chute/ladder... " + configuration[nw]);
		if (configuration[nw] > 0) {
			if (configuration[nw] > nw) System.out.println(names[w] + " went UP a ladder from " + nw + " to " + configuration[nw]);
			else System.out.println(names[w] + " went DOWN a chute from " + nw + " to " + configuration[nw]);
			nw = configuration[nw];
		}
		where[w] = nw;
		positions[old] = "";
		positions[where[0]] = "P";
		positions[where[1]] = "C";
		if (where[0] == where[1]) positions[nw] = "P,C";
	}

	public void printBoard() {
		// four columns going down so it fits
		int tall = SIZE / 4 + 1;
		for (int r = 0; r < tall; r++) {
			for (int i = r; i <= SIZE; i += tall)
				System.out.printf("Square %3d: %-6s", i, positions[i]);
			System.out.println();
		}
	}

	// for testing
	public static void main(String[] args) {
		Board t = new Board("conf20.txt");
		t.setPlayerPosition(5);
		t.printBoard();
	}
}
