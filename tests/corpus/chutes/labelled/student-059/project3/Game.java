public class Game {
	public static void main(String[] args) {
		Board gameBoard = new Board("configuration.txt");
		Dice playerDice = new Dice();
		Dice computerDice = new Dice();
		while (gameBoard.getPlayerPosition() < gameBoard.getBoardSize()) {
			// player goes
			playerDice.roll();
			System.out.println("The Player has rolled a " + playerDice.getValue() + ".");
			gameBoard.setPlayerPosition(playerDice.getValue());
			// computer goes
			playerDice.roll();
			System.out.println("The Computer has rolled a " + computerDice.getValue() + ".");
			gameBoard.setComputerPosition(computerDice.getValue());
			gameBoard.printBoard();
			System.out.println();
		}
	}
}
