import java.io.File;
import java.util.Scanner;

public class Board
{
	final int SIZE = 20;
	String[] positions = new String[SIZE];
	int[] configuration = new int[SIZE];
	int p = 0;
	int c = 0;

	public Board(String name)
	{
		for (int i = 0; i < SIZE; i++)
			positions[i] = "";
		Scanner s = new Scanner(new File(name));
		while (s.hasNext())
		{
			String[] x = s.next().split(",");
			configuration[x[0]] = x[1];
		}
	}
	public int getBoardSize() { return SIZE; }
	public int getPlayerPosition() { return p; }
	public int getComputerPosition() { return c; }
	public void setPlayerPosition(int dice)
	{
		positions[p] = "";
		p += dice;
		if (p >= SIZE) { System.out.println("player won"); System.exit(0); }
		if (configuration[p] != 0) p = configuration[p];
		positions[p] += "P";
	}
	public void setComputerPosition(int dice)
	{
		positions[c] = "";
		c += dice;
		if (c >= SIZE) { System.out.println("computer won"); System.exit(0); }
		if (configuration[c] != 0) c = configuration[c];
		positions[c] += "C";
	}
	public void printBoard()
	{
		for (String s : positions) System.out.print("[" + s + "]");
		System.out.println();
	}
}
