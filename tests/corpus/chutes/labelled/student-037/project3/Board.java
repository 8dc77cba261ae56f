import java.io.*;
import java.util.*;

public class Board {
	final int SIZE = 20;
	String[] positions = new String[21];
	int[] configuration = new int[21];
	int a = 0; //player
	int b = 0; //computer

	public Board(String s) throws Exception {
		for (int i = 0; i < 21; i++)
			positions[i] = "   ";
		positions[0] = "P,C";
		Scanner f = new Scanner(new File(s));
		while (f.hasNext()) {
			String t[] = f.next().split(",");
			int x = Integer.parseInt(t[0]);
			int y = Integer.parseInt(t[1]);
			configuration[x] = y;
		}
	}
	public int getBoardSize() {return SIZE;}
	public int getPlayerPosition() {return a;}
	public int getComputerPosition() {return b;}

	public void setPlayerPosition(int dice) {
		positions[a] = a == b ? " C " : "   ";
		a += dice;
		if (a > 20) {
			System.out.println("player win");
			System.exit(0);
		}
		if (configuration[a] != 0) {
			if (configuration[a] > a) System.out.println("player meet ladder, go to " + configuration[a]);
			if (configuration[a] < a) System.out.println("player meet chute, back to " + configuration[a]);
			a = configuration[a];
		}
		positions[a] = a == b ? "P,C" : " P ";
	}
	public void setComputerPosition(int dice) {
		positions[b] = a == b ? " P " : "   ";
		b += dice;
		if (b > 20) {
			System.out.println("computer win");
			System.exit(0);
		}
		if (configuration[b] != 0) {
			if (configuration[b] > b) System.out.println("computer meet ladder, go to " + configuration[b]);
			if (configuration[b] < b) System.out.println("computer meet chute, back to " + configuration[b]);
			b = configuration[b];
		}
		positions[b] = a == b ? "P,C" : " C ";
	}
	// 打印棋盘
	public void printBoard() {
		System.out.println("  0   1   2   3   4   5   6   7   8   9   10");
		for (int i = 0; i <= 10; i++) System.out.print("|" + positions[i]);
		System.out.println("|");
		System.out.println("  11  12  13  14  15  16  17  18  19  20");
		for (int i = 11; i <= 20; i++) System.out.print("|" + positions[i]);
		System.out.println("|");
	}
}
