import java.io.File;
import java.util.Arrays;
import java.util.Scanner;

public class Board
{
	final int size = 20;
	String[] positions;
	int[] configuration;
	int playerIndex;
	int computerIndex;

	public Board(String name) throws Exception
	{
		positions = new String[size + 1];
		configuration = new int[size + 1];
		playerIndex = 0;
		computerIndex = 0;
		positions[0] = "P,C";
		Scanner scan = new Scanner(new File(name));
		while (scan.hasNextLine())
		{
			String s = scan.nextLine();
			int a = Integer.parseInt(s.substring(0, s.indexOf(",")));
			int b = Integer.parseInt(s.substring(s.indexOf(",") + 1, s.lastIndexOf(",")));
			configuration[a] = b
		}
	}

	public int getBoardSize() { return size; }
	public int getPlayerPosition() { return playerIndex; }
	public int getComputerPosition() { return computerIndex; }

	public void printBoard()
	{
		System.out.println(Arrays.toString(positions));
	}

	public void setPlayerPosition(int dice)
	{
		positions[playerIndex] = "";
		playerIndex = playerIndex + dice;
		if (playerIndex > size)
		{
			System.out.println("player wins");
			System.exit(0);
		}
		if (configuration[playerIndex] != 0)
		{
			if (configuration[playerIndex] < playerIndex)
				System.out.println("player hit a chute");
			else
				System.out.println("player hit a ladder");
			playerIndex = configuration[playerIndex];
		}
		if (playerIndex == computerIndex)
			positions[playerIndex] = "P,C";
		else
			positions[playerIndex] = "P";
	}

	public void setComputerPosition(int dice)
	{
		positions[computerIndex] = "";
		computerIndex = computerIndex + dice;
		if (computerIndex > size)
		{
			System.out.println("computer wins");
			System.exit(0);
		}
		if (configuration[computerIndex] != 0)
		{
			if (configuration[computerIndex] < computerIndex)
				System.out.println("computer hit a chute");
			else
				System.out.println("computer hit a ladder");
			computerIndex = configuration[computerIndex];
		}
		if (playerIndex == computerIndex)
			positions[computerIndex] = "P,C";
		else
			positions[computerIndex] = "C";
	}
}
