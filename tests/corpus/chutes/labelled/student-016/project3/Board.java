import java.io.BufferedReader;
import java.io.FileReader;

public class Board
{
	private static final int BOARD_LENGTH = 20;
	private String[] positions = new String[21];
	private int[] configuration = new int[21];
	private int joueur = 0;
	private int ordi = 0;

	public Board(String fichier)
	{
		try
		{
			BufferedReader br = new BufferedReader(new FileReader(fichier));
			while (br.ready())
			{
				String[] morceaux = br.readLine().split(",");
				configuration[Integer.parseInt(morceaux[0])] = Integer.parseInt(morceaux[1]);
			}
			br.close();
		}
		catch (Exception e)
		{
			System.out.println("Erreur with the file");
		}
	}

	public int getBoardSize()
	{
		return BOARD_LENGTH;
	}

	public int getPlayerPosition()
	{
		return joueur;
	}

	public int getComputerPosition()
	{
		return ordi;
	}

	public void setPlayerPosition(int dice)
	{
		joueur += dice;
		if (joueur > 20)
		{
			System.out.println("Bravo, the player wins !");
			System.exit(0);
		}
		if (configuration[joueur] != 0)
		{
			System.out.println("The player takes " + (configuration[joueur] < joueur ? "a chute" : "a ladder") + " !");
			joueur = configuration[joueur];
		}
	}

	public void setComputerPosition(int dice)
	{
		ordi += dice;
		if (ordi > 20)
		{
			System.out.println("Dommage, the computer wins !");
			System.exit(0);
		}
		if (configuration[ordi] != 0)
		{
			System.out.println("The computer takes " + (configuration[ordi] < ordi ? "a chute" : "a ladder") + " !");
			ordi = configuration[ordi];
		}
	}

	public void printBoard()
	{
		for (int i = 0; i <= 20; i++)
		{
			if (i == joueur)
				positions[i] = "P";
			else if (i == ordi)
				positions[i] = "C";
			else if (i == joueur && i == ordi)
				positions[i] = "P,C";
			else
				positions[i] = "";
			System.out.println("Case " + i + " : " + positions[i]);
		}
	}
}
