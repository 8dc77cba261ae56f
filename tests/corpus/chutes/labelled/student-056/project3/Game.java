public class Game
{
	public static void main(String args[])
	{
		Board theBoard = new Board("CandL.txt");
		int end = theBoard.getBoardSize();
		int h = 0, r = 0;
		while (h < end && r < end)
		{
			int hRoll = (int) Math.ceil(Math.random() * 6);
			System.out.println("Human rolls " + hRoll);
			theBoard.setPlayerPosition(hRoll);
			int rRoll = (int) Math.ceil(Math.random() * 6);
			System.out.println("Robot rolls " + rRoll);
			theBoard.setComputerPosition(rRoll);
			h = theBoard.getPlayerPosition();
			r = theBoard.getComputerPosition();
			System.out.println("Human is on " + h + ", Robot is on " + r);
			theBoard.printBoard();
		}
		// whoever got further
		if (h > r)
			System.out.println("Human wins the game.");
		else if (r > h)
			System.out.println("Robot wins the game.");
		else
			System.out.println("It's a tie!");
	}
}
