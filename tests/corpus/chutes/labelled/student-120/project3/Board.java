import java.io.*;

public class Board {
	static final int END = 100;
	private String[] positions = new String[END+1];
	private int[] configuration = new int[END+1];
	private int pl, co;

	public Board(String fn) {
		try {
			BufferedReader rd = new BufferedReader(new InputStreamReader(new FileInputStream(fn)));
			String ln = rd.readLine();
			while (ln != null && ln.length() > 0) {
				int c1 = ln.indexOf(','), c2 = ln.indexOf(',', c1+1);
				configuration[Integer.parseInt(ln.substring(0, c1))] = Integer.parseInt(ln.substring(c1+1, c2));
				ln = rd.readLine();
			}
			rd.close();
		}
		catch (IOException e) {
			System.err.println("cant read " + fn);
		}
	}

	public int getBoardSize() { return END; }
	public int getPlayerPosition() { return pl; }
	public int getComputerPosition() { return co; }

	public void setPlayerPosition(int dice) {
		if (pl + dice > END) {
			System.out.println("YOU WIN");
			System.exit(0);
		}
		pl += dice;
		int j = configuration[pl];
		if (j != 0) {
			System.out.println("you ride a " + (j > pl ? "ladder up" : "chute down") + " to " + j);
			pl = j;
		}
	}

	public void setComputerPosition(int dice) {
		if (co + dice > END) {
			System.out.println("YOU LOSE, computer got there first");
			System.exit(0);
		}
		co += dice;
		int j = configuration[co];
		if (j != 0) {
			System.out.println("computer rides a " + (j > co ? "ladder up" : "chute down") + " to " + j);
			co = j;
		}
	}

	public void printBoard() {
		for (int i = 0; i <= END; i++) {
			if (i == pl && i == co) positions[i] = "P,C";
			else if (i == pl) positions[i] = "P";
			else if (i == co) positions[i] = "C";
			else if (configuration[i] > i) positions[i] = "^";
			else if (configuration[i] > 0) positions[i] = "v";
			else positions[i] = ".";
			System.out.printf("%-4s", positions[i]);
			if (i % 10 == 0) System.out.println();
		}
		System.out.println("key: ^ ladder, v chute");
	}
}
