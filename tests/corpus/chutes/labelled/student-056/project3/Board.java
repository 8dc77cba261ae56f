import java.io.*;

public class Board
{
	private static final int MAX = 40;
	private String positions[] = new String[MAX];
	private int configuration[] = new int[MAX];
	private int humanSpot = 0;
	private int robotSpot = 0;

	public Board(String path)
	{
		try (BufferedReader in = new BufferedReader(new FileReader(path)))
		{
			for (String l = in.readLine(); l != null; l = in.readLine())
			{
				String t[] = l.split(",");
				if (t.length > 1)
					configuration[Integer.parseInt(t[0].trim())] = Integer.parseInt(t[1].trim());
			}
		}
		catch (IOException x)
		{
			System.out.println("No file");
		}
	}

	public int getBoardSize() { return MAX; }
	public int getPlayerPosition() { return humanSpot; }
	public int getComputerPosition() { return robotSpot; }

	public void setPlayerPosition(int dice)
	{
		humanSpot += dice;
		for (int i = 0; i < MAX; i++)
		{
			if (i == humanSpot && configuration[i] != 0)
			{
				humanSpot = configuration[i];
				if (humanSpot > i) System.out.println("Human uses a ladder!");
				else System.out.println("Human uses a chute!");
				break;
			}
		}
	}

	public void setComputerPosition(int dice)
	{
		robotSpot += dice;
		for (int i = 0; i < MAX; i++)
		{
			if (i == robotSpot && configuration[i] != 0)
			{
				robotSpot = configuration[i];
				if (robotSpot > i) System.out.println("Robot uses a ladder!");
				else System.out.println("Robot uses a chute!");
				break;
			}
		}
	}

	public void printBoard()
	{
		for (int i = 0; i < MAX; i++)
		{
			positions[i] = "" + i;
			if (i == humanSpot) positions[i] = "*P*";
			if (i == robotSpot) positions[i] = "*C*";
			if (i == humanSpot && i == robotSpot) positions[i] = "*P,C*";
			System.out.print(positions[i] + "\t");
			if ((i + 1) % 10 == 0) System.out.print("\n");
		}
	}
}
