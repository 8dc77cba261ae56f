import java.util.Random;

public class Game {
	public static void main(String[] args) {
		Board board = new Board("moves.txt");
		Random rn = new Random();
		int playerDice = rn.nextInt(6) + 1;
		int computerDice = rn.nextInt(6) + 1;

		while (board.getPlayerPosition() < board.getBoardSize() && board.getComputerPosition() < board.getBoardSize()) {
			System.out.println("Player rolled " + playerDice);
			board.setPlayerPosition(playerDice);
			System.out.println("Player moved to " + board.getPlayerPosition());
			System.out.println("Computer rolled " + computerDice);
			board.setComputerPosition(computerDice);
			System.out.println("Computer moved to " + board.getComputerPosition());
			board.printBoard();
		}
	}
}
