public class Game {
	public static int roll() {
		return (int) (Math.random() * 6) + 1;
	}

	public static void main(String[] args) {
		Board b = new Board("moves.txt");
		do {
			System.out.println("Player rolled a " + roll());
			b.setPlayerPosition(roll());
			System.out.println("Player moved to " + b.getPlayerPosition());
			System.out.println("Computer rolled a " + roll());
			b.setComputerPosition(roll());
			System.out.println("Computer moved to " + b.getComputerPosition());
			b.printBoard();
		} while (b.getPlayerPosition() < b.getBoardSize() && b.getComputerPosition() < b.getBoardSize());
	}
}
