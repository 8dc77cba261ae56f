import java.util.*;
import java.io.*;

public class Board {
	final int MAX = 100;
	String positions[] = new String[MAX];
	int configuration[] = new int[MAX];
	int pPos, cPos;

	public Board(String name) throws FileNotFoundException {
		Arrays.fill(positions, "");
		Scanner sc = new Scanner(new File(name));
		while(sc.hasNext()) {
			String[] a = sc.next().split(",");
			configuration[Integer.parseInt(a[0])] = Integer.parseInt(a[1]);
		}
	}
	public int getBoardSize() {return MAX;}
	public int getPlayerPosition() {return pPos;}
	public int getComputerPosition() {return cPos;}
	public void printBoard() {
		for(String s : positions) System.out.print("(" + s + ")");
		System.out.println();
	}
	public void setPlayerPosition(int dice) {
		positions[pPos] = "";
		pPos += dice;
		if(pPos >= MAX) { System.out.println("Player Wins"); System.exit(0); }
		if(configuration[pPos] > 0) {
			System.out.println(configuration[pPos] > pPos ? "Player Ladder" : "Player Chute");
			pPos = configuration[pPos];
		}
		positions[pPos] = pPos == cPos ? "P,C" : "P";
	}
	public void setComputerPosition(int dice) {
		positions[cPos] = "";
		cPos += dice;
		if(cPos >= MAX) { System.out.println("Computer Wins"); System.exit(0); }
		if(configuration[cPos] > 0) {
			System.out.println(configuration[cPos] > cPos ? "Computer Ladder" : "Computer Chute");
			cPos = configuration[cPos];
		}
		positions[cPos] = pPos == cPos ? "P,C" : "C";
	}
}
