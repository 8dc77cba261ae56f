import java.io.*;
import java.util.Random;

public class GameGrid
{
	public void run()
	{
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		Random rnd = new Random();
		int[][] lake = new int[10][10];
		for (int i = 0; i < 10; i++)
			for (int j = 0; j < 10; j++)
				lake[i][j] = rnd.nextInt(6) / 5; // only a 5 gives 1
		lake[0][0] = 0;
		LinkedList prints = new LinkedList();
		int r = 0, c = 0;
		boolean sunk = false, across = false;
		try
		{
			System.out.println("THIN ICE - press Enter to begin");
			br.readLine();
			while (!sunk && !across)
			{
				System.out.println("v moves down, > moves right");
				String line = br.readLine();
				if (line == null) return;
				if (line.equals("v")) r++;
				else if (line.equals(">")) c++;
				else continue;
				prints.addHeadNode(r, c);
				sunk = lake[r][c] == 1;
				across = !sunk && (r == 9 || c == 9);
			}
		}
		catch (IOException e)
		{
			e.printStackTrace();
		}
		int n = 0;
		while (prints.headNode != null)
		{
			Node p = prints.removeHeadNode();
			lake[p.xPosition][p.yPosition] = 2;
			n++;
		}
		for (int i = 0; i < 10; i++)
		{
			for (int j = 0; j < 10; j++)
			{
				if (i == r && j == c) System.out.print(sunk ? "! " : "$ ");
				else if (lake[i][j] == 2) System.out.print(". ");
				else System.out.print(lake[i][j] + " ");
			}
			System.out.println();
		}
		System.out.println(sunk ? "Splash! You fell through and lost." : "You crossed the lake. Well done!");
		System.out.println("Steps taken: " + n);
	}
}
