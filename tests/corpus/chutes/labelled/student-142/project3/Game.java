public class Game
{
	public static void main(String[] args)
	{
		Board b = new Board("board.txt");
		while (true)
		{
			b.setPlayerPosition((int)(Math.random() * 6) + 1);
			b.setComputerPosition((int)(Math.random() * 6) + 1);
			b.printBoard();
		}
	}
}
