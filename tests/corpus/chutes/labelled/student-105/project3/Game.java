import java.util.*;

public class Game {
	public static void main(String[] args) {
		Board game = new Board("input.txt");
		Random die = new Random();
		while(true) {
			int a = die.nextInt(6)+1, b = die.nextInt(6)+1;
			System.out.println("Player Roll " + a + " Computer Roll " + b);
			game.setPlayerPosition(a);
			game.setComputerPosition(b);
			System.out.println("Player " + game.getPlayerPosition() + " Computer " + game.getComputerPosition());
			game.printBoard();
		}
	}
}
