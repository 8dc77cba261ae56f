import java.io.*;

public class Board
{
	public static final int SQUARES = 100;
	String[] positions = new String[SQUARES + 1];
	int[] configuration = new int[SQUARES + 1];
	int you = 0, cpu = 0;

	public Board(String f) throws IOException
	{
		BufferedReader br = new BufferedReader(new FileReader(f));
		String s;
		while ((s = br.readLine()) != null)
		{
			String[] t = s.split(",");
			configuration[Integer.valueOf(t[0])] = Integer.valueOf(t[1]);
		}
		br.close();
	}

	public int getBoardSize() { return SQUARES; }
	public int getPlayerPosition() { return you; }
	public int getComputerPosition() { return cpu; }

	public void setPlayerPosition(int dice)
	{
		you = you + dice;
		if (you > SQUARES)
		{
			System.out.println("You made it to the end first. You win!");
			System.exit(0);
		}
		int to = configuration[you];
		if (to > you)
			System.out.println("You found a ladder! " + you + " -> " + to);
		else if (to > 0)
			System.out.println("You hit a chute! " + you + " -> " + to);
		if (to > 0)
			you = to;
	}

	public void setComputerPosition(int dice)
	{
		cpu = cpu + dice;
		if (cpu > SQUARES)
		{
			System.out.println("CPU made it to the end first. CPU wins!");
			System.exit(0);
		}
		int to = configuration[cpu];
		if (to > cpu)
			System.out.println("CPU found a ladder! " + cpu + " -> " + to);
		else if (to > 0)
			System.out.println("CPU hit a chute! " + cpu + " -> " + to);
		if (to > 0)
			cpu = to;
	}

	public void printBoard()
	{
		java.util.Arrays.fill(positions, "_");
		positions[you] = "P";
		positions[cpu] = (cpu == you) ? "P,C" : "C";
		for (int i = 0; i <= SQUARES; i++)
		{
			System.out.print(positions[i] + " ");
			if (i % 20 == 0) System.out.println();
		}
	}
}
