import java.io.IOException;
import java.util.Random;

public class Game
{
	public static void main(String[] args) throws IOException
	{
		Board b = new Board("chutes.csv");
		Random r = new Random();
		while (true)
		{
			int d1 = r.nextInt(1, 6); // between 1 and 6
			int d2 = r.nextInt(1, 6);
			System.out.println("Your roll: " + d1);
			b.setPlayerPosition(d1);
			System.out.println("CPU roll: " + d2);
			b.setComputerPosition(d2);
			System.out.println("Your square: " + b.getPlayerPosition());
			System.out.println("CPU square: " + b.getComputerPosition());
			b.printBoard();
		}
	}
}
