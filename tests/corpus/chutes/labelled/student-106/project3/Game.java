import java.security.SecureRandom;

public class Game {

	public static void main(String[] args) {
		SecureRandom sr = new SecureRandom();
		Board myBoard = new Board("gameConfig.txt");
		System.out.println("Welcome to Chutes and Ladders! May the best one win.");
		myBoard.printBoard();
		do {
			int yours = 1 + sr.nextInt(6);
			System.out.println("You rolled " + yours + ".");
			myBoard.setPlayerPosition(yours);
			System.out.println("You are now on space " + myBoard.getPlayerPosition() + ".");
			int theirs = 1 + sr.nextInt(6);
			System.out.println("The computer rolled " + theirs + ".");
			myBoard.setComputerPosition(theirs);
			System.out.println("The computer is now on space " + myBoard.getComputerPosition() + ".");
			myBoard.printBoard();
		} while (myBoard.getPlayerPosition() <= myBoard.getBoardSize() && myBoard.getComputerPosition() <= myBoard.getBoardSize());
	}
}
