import java.util.Random;

public class Game {
	public static void main(String[] args) {
		Board myBoard = new Board("config.txt");
		Random rand = new Random();
		System.out.println("Welcome to Chutes and Ladders! First one past 100 wins.");
		boolean keepGoing = true;
		while (keepGoing == true) {
			int yourDice = rand.nextInt(6) + 1;
			System.out.println("You rolled a " + yourDice);
			myBoard.setPlayerPosition(yourDice);
			int itsDice = rand.nextInt(6) + 1;
			System.out.println("The computer rolled a " + itsDice);
			myBoard.setComputerPosition(itsDice);
			System.out.println("You are on " + myBoard.getPlayerPosition() + " and the computer is on " + myBoard.getComputerPosition());
			myBoard.printBoard();
		}
	}
}
