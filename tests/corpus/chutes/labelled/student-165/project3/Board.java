import java.io.*;
import java.util.*;

public class Board {
	final int SIZE = 20;
	String[] positions = new String[20];
	int[] configuration = new int[20];
	int x = 0; //player
	int y = 0; //computer

	public Board(String f) throws IOException {
		Scanner s = new Scanner(new File(f));
		while(s.hasNext()) {
			String[] l = s.next().split(",");
			configuration[Integer.parseInt(l[0])] = Integer.parseInt(l[1]);
		}
	}
	public int getBoardSize() { return SIZE; }
	public int getPlayerPosition() { return x; }
	public int getComputerPosition() { return y; }
	public void setPlayerPosition(int dice) {
		x += dice;
		if(x >= 20) {
			System.out.println("player wins!!!");
			System.exit(1);
		}
		if(configuration[x] > x) { System.out.println("player ladder"); x = configuration[x]; }
		else if(configuration[x] > 0) { System.out.println("player chute"); x = configuration[x]; }
	}
	public void setComputerPosition(int dice) {
		y += dice;
		if(y >= 20) {
			System.out.println("computer wins!!!");
			System.exit(1);
		}
		if(configuration[y] > y) { System.out.println("computer ladder"); y = configuration[y]; }
		else if(configuration[y] > 0) { System.out.println("computer chute"); y = configuration[y]; }
	}
	public void printBoard() {
		Arrays.fill(positions, " ");
		positions[x] = "P";
		positions[y] = "C";
		if(x == y) positions[x] = "P,C";
		for(int i = 0; i < 20; i++) System.out.print("|" + positions[i]);
		System.out.println("|");
	}
}
