import java.io.*;
import java.util.*;

public class Board {
	final int boardSize = 20;
	String[] positions = new String[boardSize+1];
	int[] configuration = new int[boardSize+1];
	int user = 0;
	int cpu = 0;

	Board(String name) throws FileNotFoundException {
		ArrayList<String> lines = new ArrayList<String>();
		Scanner s = new Scanner(new FileReader(name));
		while(s.hasNext()) { lines.add(s.next()); }
		for(int i=0;i<lines.size();i++) {
			configuration[Integer.parseInt(lines.get(i).split(",")[0])] = Integer.parseInt(lines.get(i).split(",")[1]);
		}
		for(int i=0;i<=boardSize;i++) { positions[i] = "" + i; }
	}
	public int getBoardSize() {return boardSize;}
	public int getPlayerPosition() {return user;}
	public int getComputerPosition() {return cpu;}
	public void printBoard() {
		System.out.println("~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~");
		for(int i=0;i<=boardSize;i++) {
			if(i==user) {
				System.out.print("P ");
			}
			else if(i==cpu) {
				System.out.print("C ");
			}
			else if(i==user && i==cpu) {
				System.out.print("P,C ");
			}
			else {
				System.out.print(positions[i]+" ");
			}
		}
		System.out.println("\n~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~");
	}
	public void setPlayerPosition(int dice) {
		user=user+dice;
		if(user>boardSize) {
			System.out.println("YOU WIN :)");
			System.exit(0);
		}
		int go=configuration[user];
		if(go==0) { return; }
		if(go>user) { System.out.println("Yay a ladder! You climb to "+go); }
		if(go<user) { System.out.println("Oh no a chute! You slide to "+go); }
		user=go;
	}
	public void setComputerPosition(int dice) {
		cpu=cpu+dice;
		if(cpu>boardSize) {
			System.out.println("YOU LOSE :(");
			System.exit(0);
		}
		int go=configuration[cpu];
		if(go==0) { return; }
		if(go>cpu) { System.out.println("Oh no a ladder! CPU climbs to "+go); }
		if(go<cpu) { System.out.println("Yay a chute! CPU slides to "+go); }
		cpu=go;
	}
}
