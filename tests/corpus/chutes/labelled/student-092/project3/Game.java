import java.util.Random;

public class Game {
	public static void main(String[] args) {
		Board instance = new Board("configuration.txt");
		int positionOfPlayer = 0;
		int positionOfComputer = 0;
		while (positionOfPlayer < instance.getBoardSize() && positionOfComputer < instance.getBoardSize()) {
			int result = new Random().nextInt(6) + 1;
			System.out.println("Result of the dice for the player: " + result);
			instance.setPlayerPosition(result);
			result = new Random().nextInt(6) + 1;
			System.out.println("Result of the dice for the computer: " + result);
			instance.setComputerPosition(result);
			positionOfPlayer = instance.getPlayerPosition();
			positionOfComputer = instance.getComputerPosition();
			System.out.println("Updated position of the player: " + positionOfPlayer);
			System.out.println("Updated position of the computer: " + positionOfComputer);
			instance.printBoard();
		}
	}
}
