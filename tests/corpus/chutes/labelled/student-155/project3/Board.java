import java.io.*;
import java.util.*;

class Board {
	final static int END = 100;
	String[] spots = new String[END];
	int[] table = new int[END];
	int pl = 0, co = 0;

	public Board(String s) {
		Scanner in = null;
		try { in = new Scanner(new File(s)); }
		catch (FileNotFoundException e) { System.out.println("no file"); System.exit(1); }
		while (in.hasNext()) {
			String[] w = in.next().split(",");
			table[Integer.parseInt(w[0])] = Integer.parseInt(w[1]);
		}
		spots[0] = "P,C";
	}
	public int getBoardSize() { return END; }
	public int getPlayerPosition() { return pl; }
	public int getComputerPosition() { return co; }
	public void setPlayerPosition(int dice) {
		spots[pl] = pl == co ? "C" : "";
		pl += dice;
		if (pl >= END) { System.out.println("YOU WON :D"); System.exit(0); }
		if (table[pl] > pl) { pl = table[pl]; System.out.println("wheee, a ladder takes you to " + pl); }
		else if (table[pl] != 0) { pl = table[pl]; System.out.println("uh oh, a chute takes you to " + pl); }
		spots[pl] = pl == co ? "P,C" : "P";
	}
	public void setComputerPosition(int dice) {
		spots[co] = pl == co ? "P" : "";
		co += dice;
		if (co >= END) { System.out.println("YOU LOST :("); System.exit(0); }
		if (table[co] > co) { co = table[co]; System.out.println("a ladder takes the computer to " + co); }
		else if (table[co] != 0) { co = table[co]; System.out.println("a chute takes the computer to " + co); }
		spots[co] = pl == co ? "P,C" : "C";
	}
	public void printBoard() {
		for (int i = 0; i < END; i++) {
			System.out.print(spots[i] + " | ");
			if (i % 10 == 9) System.out.println();
		}
	}
}
