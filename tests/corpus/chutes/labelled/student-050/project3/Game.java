public class Game {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Board game = new Board("src/board.txt");
		int p = 0;
		int c = 0;
		do {
			int dice = (int) (Math.random() * 6 + 1);
			System.out.println("You got a " + dice);
			game.setPlayerPosition(dice);
			p = game.getPlayerPosition();
			int dice2 = (int) (Math.random() * 6 + 1);
			System.out.println("CPU got a " + dice2);
			game.setComputerPosition(dice2);
			c = game.getComputerPosition();
			System.out.println("You are at " + p + " and CPU is at " + c);
			game.printBoard();
			//System.out.println(game.getBoardSize());
		} while (p < 100 && c < 100);
	}

}
