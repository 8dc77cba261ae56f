public class Game {
	static int turn = 0;
	static int die;
	static Board b;

	public static void main(String[] args) {
		b = new Board("setup.txt");
		for (;; turn++) {
			die = 1 + (int) (6 * Math.random());
			if (turn % 2 == 0) {
				System.out.println("Turn " + (turn + 1) + ": Player rolls " + die);
				Board.setPlayerPosition(die);
			} else {
				System.out.println("Turn " + (turn + 1) + ": Computer rolls " + die);
				Board.setComputerPosition(die);
				System.out.println("Player @ " + Board.pl + "   Computer @ " + Board.co);
				Board.printBoard();
			}
		}
	}
	static void over(int who) {
		System.out.println("*********************");
		if (who == 1) System.out.println("*   PLAYER WINS     *");
		if (who == 2) System.out.println("*   COMPUTER WINS   *");
		System.out.println("*********************");
		System.out.println("Thanks for playing Chutes and Ladders");
		System.exit(0);
	}
}
