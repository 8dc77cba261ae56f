import java.util.Random;

public class Game {
	public static void main(String[] args) throws Exception {
		Board board = new Board("config.txt");
		Random randGen = new Random();
		while (true) {
			int userDie = randGen.nextInt(6) + 1;
			System.out.println("The Player rolls " + userDie);
			board.setPlayerPosition(userDie);
			int compDie = randGen.nextInt(6) + 1;
			System.out.println("The Computer rolls " + compDie);
			board.setComputerPosition(compDie);
			System.out.println("Player's location: " + board.getPlayerPosition());
			System.out.println("Computer's location: " + board.getPlayerPosition());
			board.printBoard();
		}
	}
}
