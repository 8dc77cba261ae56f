public class Game {
	public static void main(String[] args) {
		Board b = new Board("input.txt");
		while (b.getPlayerPosition() < b.getBoardSize()) {
			int dice = (int)(Math.random() * 6) + 1;
			System.out.println("You rolled " + dice);
			b.setPlayerPosition(dice);
			int dice = (int)(Math.random() * 6) + 1;
			System.out.println("Computer rolled " + dice);
			b.setComputerPosition(dice);
			b.printBoard();
		}
	}
}
