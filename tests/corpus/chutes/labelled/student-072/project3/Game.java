import java.util.*;

public class Game {
	public static void main(String[] args) {
		Board test = new Board("chutes.txt");
		Random r = new Random();
		while (test.getPlayerPosition() < test.getBoardSize()) {
			int roll = r.nextInt(6);
			System.out.println("Player roll " + roll);
			test.setPlayerPosition(roll);
			System.out.println("Player position " + test.getPlayerPosition());
			roll = r.nextInt(6);
			System.out.println("Computer roll " + roll);
			test.setComputerPosition(roll);
			System.out.println("Computer position " + test.getComputerPosition());
			test.printBoard();
		}
	}
}
