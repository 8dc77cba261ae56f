import java.util.Random;

public class Game {

	public static void main(String[] args) {
		Board b1 = new Board("file.txt");
		Random dice = new Random();
		while (b1.getPlayerPosition() <= b1.getBoardSize()) {
			int one = dice.nextInt(6) + 1;
			System.out.println("The Player's roll was " + one);
			b1.setPlayerPosition(one);
			int two = dice.nextInt(6) + 1;
			System.out.println("The Computer's roll was " + two);
			b1.setComputerPosition(two);
			System.out.println("Player location " + b1.getPlayerPosition() + ", Computer location " + b1.getComputerPosition());
			b1.printBoard();
		}
	}
}
