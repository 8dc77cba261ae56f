import java.io.*;
import java.util.Scanner;

public class Board
{
    public int size = 100;
    public String[] positions;
    public int[] configuration;
    int p1 = 1;
    int p2 = 1;

    public Board(String doc) throws IOException
    {
        positions = new String[size + 1];
        configuration = new int[size + 1];
        File myFile = new File(doc);
        Scanner inputFile = new Scanner(myFile);
        while (inputFile.hasNext())
        {
            String[] tokens = inputFile.next().split(",");
            configuration[Integer.parseInt(tokens[0])] = Integer.parseInt(tokens[1]);
        }
        inputFile.close();
    }

    public int getPlayerPosition() { return p1; }

    public int getComputerPosition() { return p2; }

    public void setPlayerPosition(int dice)
    {
        p1 = p1 + dice;
        if (p1 > size)
        {
            System.out.println("Player Won The Game");
            System.exit(1);
        }
        if (configuration[p1] != 0)
        {
            if (configuration[p1] > p1) System.out.println("Player Climbs A Ladder");
            else System.out.println("Player Falls Down A Chute");
            p1 = configuration[p1];
        }
    }

    public void setComputerPosition(int dice)
    {
        p2 = p2 + dice;
        if (p2 > size)
        {
            System.out.println("Computer Won The Game");
            System.exit(1);
        }
        if (configuration[p2] != 0)
        {
            if (configuration[p2] > p2) System.out.println("Computer Climbs A Ladder");
            else System.out.println("Computer Falls Down A Chute");
            p2 = configuration[p2];
        }
    }

    public void printBoard()
    {
        for (int x = 1; x <= size; x++)
        {
            if (x == p1 && x == p2) positions[x] = "P,C";
            else if (x == p1) positions[x] = "P";
            else if (x == p2) positions[x] = "C";
            else positions[x] = Integer.toString(x);
            System.out.print(positions[x] + "\t");
            if (x % 10 == 0) System.out.print("\n");
        }
    }
}
