import java.io.*;
import java.util.*;

public class Board 
{
	private final int MAX = 20;
	private String positions[];
	private int configuration[];
	private int pIndex;
	private int cIndex;
	
	public Board(String s) 
	{
		positions = new String[MAX];
		configuration = new int[MAX];
		for(int i = 0; i < MAX; i++)
			positions[i] = "";
		positions[0] = "P,C";
		Scanner input = null;
		try { input = new Scanner(new File(s)); }
		catch(FileNotFoundException e) { System.out.println("File not found."); System.exit(0); }
		while(input.hasNextLine())
		{
			Scanner line = new Scanner(input.nextLine()).useDelimiter(",");
			if(line.hasNextInt())
				configuration[line.nextInt()] = line.nextInt();
		}
	}
	public int getBoardSize() { return MAX; }
	public int getPlayerPosition() { return pIndex; }
	public int getComputerPosition() { return cIndex; }
	public void printBoard()
	{
		for(int i = 0; i < MAX; i++)
		{
			System.out.print(i + "=" + positions[i] + " | ");
			if(i % 5 == 4) System.out.println();
		}
	}
	public void setPlayerPosition(int dice)
	{
		int previous = pIndex;
		pIndex = pIndex + dice;
		if(pIndex >= MAX)
		{
			System.out.println("Player Wins!");
			System.exit(0);
		}
		positions[previous] = "";
		positions[pIndex] = "P";
		if(configuration[pIndex] != 0)
		{
			pIndex = configuration[pIndex];
			positions[pIndex] = "P";
			if(configuration[pIndex] > pIndex)
				System.out.println("Player went up a Ladder!");
			else
				System.out.println("Player went down a Chute!");
		}
		if(pIndex == cIndex) positions[pIndex] = "P,C";
	}
	public void setComputerPosition(int dice)
	{
		int previous = cIndex;
		cIndex = cIndex + dice;
		if(cIndex >= MAX)
		{
			System.out.println("Computer Wins!");
			System.exit(0);
		}
		positions[previous] = "";
		positions[cIndex] = "C";
		if(configuration[cIndex] != 0)
		{
			cIndex = configuration[cIndex];
			positions[cIndex] = "C";
			if(configuration[cIndex] > cIndex)
				System.out.println("Computer went up a Ladder!");
			else
				System.out.println("Computer went down a Chute!");
		}
		if(pIndex == cIndex) positions[cIndex] = "P,C";
	}
}
