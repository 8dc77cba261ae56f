import java.util.*;

public class Game {
	public static void main(String[] args) {
		Board bd = new Board("conf20.txt");
		//Board bd = new Board("conf100.txt");
		Random r = new Random();
		int pp = 0, cp = 0;
		System.out.println("here");
		while (pp <= bd.getBoardSize() && cp <= bd.getBoardSize()) {
			int d = r.nextInt(6) + 1;
			//d = 5;
			System.out.println("Player rolled: " + d);
			bd.setPlayerPosition(d);
			pp = bd.getPlayerPosition();
			d = r.nextInt(6) + 1;
			System.out.println("Computer rolled: " + d);
			bd.setComputerPosition(d);
			cp = bd.getComputerPosition();
			System.out.println("Player position = " + pp + "\nComputer position = " + cp);
			bd.printBoard();
		}
	}
}
