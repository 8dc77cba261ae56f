import java.io.IOException;

public class Game {
	static int rollDie(String label) {
		int face = (int) Math.ceil(Math.random() * 6);
		System.out.println(label + " -> rolled " + face);
		return face;
	}

	public static void main(String[] args) throws IOException {
		if (args.length == 0) {
			System.out.println("usage: java Game <configfile>");
			return;
		}
		Board board = new Board(args[0]);
		int goal = board.getBoardSize();
		// go until both are done
		while (board.getPlayerPosition() < goal || board.getComputerPosition() < goal) {
			board.setPlayerPosition(rollDie("Player"));
			board.setComputerPosition(rollDie("Computer"));
			System.out.println("Player -> position " + board.getPlayerPosition());
			System.out.println("Computer -> position " + board.getComputerPosition());
			board.printBoard();
		}
		if (board.getPlayerPosition() > board.getComputerPosition())
			System.out.println("Player wins");
		else
			System.out.println("Computer wins");
		System.exit(0);
	}
}
