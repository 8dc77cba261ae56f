public class Game {
	public static void main(String[] args) {
		Board theBoard = new Board("configuration.txt");
		while (theBoard.getPlayerPosition() <= theBoard.getBoardSize() && theBoard.getComputerPosition() <= theBoard.getBoardSize()) {
			int playerRoll = (int) Math.round(Math.random() * 5) + 1;
			System.out.println("Player's roll is " + playerRoll);
			theBoard.setPlayerPosition(playerRoll);
			System.out.println("Player's position is " + theBoard.getPlayerPosition());
			int computerRoll = (int) Math.round(Math.random() * 5) + 1;
			System.out.println("Computer's roll is " + computerRoll);
			theBoard.setComputerPosition(computerRoll);
			System.out.println("Computer's position is " + theBoard.getComputerPosition());
			theBoard.printBoard();
		}
	}
}
