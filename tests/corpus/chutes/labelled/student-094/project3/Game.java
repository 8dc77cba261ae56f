import java.util.Random;

public class Game {
	public static void main(String[] args) {
		Random randGen = new Random();
		Board gameBoard = new Board("spots.txt");
		gameBoard.printBoard();
		while (gameBoard.getPlayerPosition() != gameBoard.getBoardSize()) {
			int userDie = randGen.nextInt(6) + 1;
			int compDie = randGen.nextInt(6) + 1;
			System.out.println("Player rolled: " + userDie);
			gameBoard.setPlayerPosition(userDie);
			System.out.println("Player location: " + gameBoard.getPlayerPosition());
			System.out.println("Computer rolled: " + compDie);
			gameBoard.setComputerPosition(compDie);
			System.out.println("Computer location: " + gameBoard.getComputerPosition());
			System.out.println();
		}
		gameBoard.printBoard();
	}
}
