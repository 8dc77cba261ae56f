import java.util.Random;

public class Game
{
	public static void main(String[] args) throws Exception
	{
		Board board = new Board("input.txt");
		Random rand = new Random();
		int min = 1;
		int max = 6;
		int p = 0;
		int c = 0;
		while (p < board.getBoardSize() && c < board.getBoardSize())
		{
			int d1 = rand.nextInt(max - min + 1) + min;
			System.out.println("player dice: " + d1);
			board.setPlayerPosition(d1);
			int d2 = rand.nextInt(max - min + 1) + min;
			System.out.println("computer dice: " + d2);
			board.setComputerPosition(d2);
			p = board.getPlayerPosition();
			c = board.getComputerPosition();
			System.out.println("player: " + p + " computer: " + c);
			board.printBoard();
		}
	}
}
Unfinished.
