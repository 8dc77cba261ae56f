import java.util.Random;

public class Game {
	public static void main(String[] args) {
		Board board1 = new Board("file.txt");
		Random rand = new Random();
		while (true) {
			int playerDice = rand.nextInt(6) + 1;
			System.out.println("player dice " + playerDice);
			board1.setPlayerPosition(playerDice);
			int computerDice = rand.nextInt(6) + 1;
			System.out.println("computer dice " + computerDice);
			board1.setComputerPosition(computerDice);
			board1.printBoard();
		}
	}
}
