import java.util.*;

public class Game {
	static Scanner keyboard = new Scanner(System.in);
	public static int rollDice() {
		int max = 6; int min = 1;
		return new Random().nextInt(max-min+1)+min;
	}
	public static void main(String[] args) throws Exception {
		Board game = new Board("chutes.txt");
		game.printBoard();
		while(true) {
			System.out.print("Press ENTER to roll");
			keyboard.nextLine();
			int n = rollDice();
			System.out.println("You got a "+n+"!");
			game.setPlayerPosition(n);
			System.out.println("You are now on space "+game.getPlayerPosition());
			n = rollDice();
			System.out.println("CPU got a "+n+"!");
			game.setComputerPosition(n);
			System.out.println("CPU is now on space "+game.getComputerPosition());
			game.printBoard();
		}
	}
}
