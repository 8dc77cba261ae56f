import java.util.*;

public class Game {
	public static void main (String [] args) throws Exception {
		Scanner keyboard = new Scanner (System.in);
		Random die = new Random ();
		Board theBoard = new Board ("chutes.txt");
		System.out.println("HUMAN vs ROBOT");
		while (theBoard.getPlayerPosition() < theBoard.getBoardSize() && theBoard.getComputerPosition() < theBoard.getBoardSize()) {
			System.out.print("Hit enter to shake the die...");
			keyboard.nextLine();
			int n = die.nextInt(6) + 1;
			System.out.println("The human shakes a " + n);
			theBoard.setPlayerPosition(n);
			System.out.println("The human stands on space " + theBoard.getPlayerPosition());
			n = die.nextInt(6) + 1;
			System.out.println("The robot shakes a " + n);
			theBoard.setComputerPosition(n);
			System.out.println("The robot stands on space " + theBoard.getComputerPosition());
			theBoard.printBoard();
		}
	}
}
