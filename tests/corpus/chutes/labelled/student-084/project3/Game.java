import java.util.Random;
public class Game 
{
	public static void main(String[] args) 
	{
		Board board = new Board("data.txt");
		Random gen = new Random(System.nanoTime());
		for(int round = 1; board.getPlayerPosition() < board.getBoardSize(); round++)
		{
			System.out.println("ROUND #" + round);
			int num = gen.nextInt(6);
			num++;
			System.out.println("Player Roll: " + num);
			board.setPlayerPosition(num);
			num = gen.nextInt(6);
			num++;
			System.out.println("Computer Roll: " + num);
			board.setComputerPosition(num);
			System.out.println("Player Position: " + board.getPlayerPosition() + "\tComputer Position: " + board.getComputerPosition());
			board.printBoard();
		}
	}
}
