import java.util.*;

public class Game {
	public static void main(String[] args) {
		Board board = new Board("Chutes.txt");
		Random random = new Random();
		int dice;
		while (board.player <= board.size && board.computer <= board.size) {
			dice = random.nextInt(7);
			System.out.println("Player rolls " + dice);
			board.setPlayerPosition(dice);
			dice = random.nextInt(7);
			System.out.println("Computer rolls " + dice);
			board.setComputerPosition(dice);
			System.out.println("Player: " + board.getPlayerPosition() + " Computer: " + board.getComputerPosition());
			board.printBoard();
		}
	}
}
