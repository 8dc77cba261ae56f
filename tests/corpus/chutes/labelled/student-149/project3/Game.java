package project3;

public class Game {

	public static void main(String[] args) {
		Board board = new Board("setup.txt");
		int you = 0, me = 0;
		while (you < board.getBoardSize() && me < board.getBoardSize()) {
			int yours = (int) Math.ceil(Math.random() * 6);
			System.out.println("You rolled " + yours);
			board.setPlayerPosition(yours);
			int mine = (int) Math.ceil(Math.random() * 6);
			System.out.println("I rolled " + mine);
			board.setComputerPosition(mine);
			you = board.getPlayerPosition();
			me = board.getComputerPosition();
			System.out.println("You are at " + you + ", I am at " + me);
			board.printBoard();
		}
	}
}
