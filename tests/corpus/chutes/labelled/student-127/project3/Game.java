import java.util.Random;

public class Game {
	public static void main(String[] args) throws Exception {
		Random generator = new Random(112);
		Board chutes = new Board("sample.txt");
		while (chutes.getPlayerPosition() < 20 && chutes.getComputerPosition() < 20) {
			int num = generator.nextInt(6) + 1;
			System.out.println("Player's roll is " + num);
			chutes.setPlayerPosition(num);
			num = generator.nextInt(6) + 1;
			System.out.println("Computer's roll is " + num);
			chutes.setComputerPosition(num);
			System.out.println("Player's position is " + chutes.getPlayerPosition());
			System.out.println("Computer's position is " + chutes.getComputerPosition());
			chutes.printBoard();
		}
	}
}
