import java.io.IOException;

public class Game {
	public static void main(String[] args) throws IOException {
		Board chutes = new Board("numbers.txt");
		int playerTotal = 0;
		int computerTotal = 0;
		while (playerTotal <= Board.TOTAL && computerTotal <= Board.TOTAL) {
			int toss = (int) Math.ceil(Math.random() * 6);
			System.out.println("Player tossed " + toss);
			playerTotal = playerTotal + toss;
			chutes.setPlayerPosition(playerTotal);
			playerTotal = chutes.getPlayerPosition();

			toss = (int) Math.ceil(Math.random() * 6);
			System.out.println("Computer tossed " + toss);
			computerTotal = computerTotal + toss;
			chutes.setComputerPosition(computerTotal);
			computerTotal = chutes.getComputerPosition();

			System.out.println("Player is on square " + playerTotal);
			System.out.println("Computer is on square " + computerTotal);
			chutes.printBoard();
		}
	}
}
