import java.io.*;
import java.util.*;

public class Board {
	final int WINPOINT = 100;
	String positions[] = new String[WINPOINT + 1];
	int configuration[] = new int[WINPOINT + 1];
	int player1 = 0, player2 = 0;

	public Board(String fname) {
		try {
			BufferedReader br = new BufferedReader(new InputStreamReader(new FileInputStream(fname)));
			String str = br.readLine();
			while (str != null && str.length() > 0) {
				String arr[] = str.split(",");
				configuration[Integer.parseInt(arr[0])] = Integer.parseInt(arr[1]);
				str = br.readLine();
			}
		} catch (Exception e) {
			System.out.println(e);
		}
	}

	public int getBoardSize() { return WINPOINT; }
	public int getPlayerPosition() { return player1; }
	public int getComputerPosition() { return player2; }

	public int calculateValue(int pos, int dice, String name) {
		pos = pos + dice;
		if (pos > WINPOINT) {
			System.out.println(name + " needs exact number. Chance is wasted");
			pos = pos - dice;
			return pos;
		}
		if (configuration[pos] != 0 && configuration[pos] < pos) {
			System.out.println("~~~~~~~~" + name + " is bitten by snake, going down~~~~~~~~");
			pos = configuration[pos];
		} else if (configuration[pos] != 0) {
			System.out.println("########" + name + " got ladder, going up########");
			pos = configuration[pos];
		}
		if (pos == WINPOINT) {
			System.out.println(name + " WON THE MATCH");
			System.exit(0);
		}
		return pos;
	}

	public void setPlayerPosition(int dice) {
		player1 = calculateValue(player1, dice, "Player");
	}

	public void setComputerPosition(int dice) {
		player2 = calculateValue(player2, dice, "Computer");
	}

	public void printBoard() {
		Arrays.fill(positions, "");
		positions[player1] += "(P)";
		positions[player2] += "(C)";
		for (int i = 0; i <= WINPOINT; i++) {
			System.out.print(i + positions[i] + " * ");
			if (i % 10 == 0)
				System.out.println();
		}
	}
}
