import java.util.*;

public class Game {
	public static void main(String[] args) throws Exception {
		Board b = new Board("test.txt");
		Random r = new Random();
		while(b.getPlayerPosition() < 20 && b.getComputerPosition() < 20) {
			b.setPlayerPosition(r.nextInt(6) + 1);
			b.setComputerPosition(r.nextInt(6) + 1);
			System.out.println("player is on " + b.getPlayerPosition());
			System.out.println("computer is on " + b.getComputerPosition());
			b.printBoard();
		}
	}
}
