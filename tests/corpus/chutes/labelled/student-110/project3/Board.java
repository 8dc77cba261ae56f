import java.io.File;
import java.io.IOException;
import java.util.Scanner;

public class Board 
{
    private final int TOTAL = 100;
    private String[] spaces = new String[TOTAL];
    private int[] links = new int[TOTAL];
    private int playerLoc = 0;
    private int computerLoc = 0;

    public Board(String n) 
    {
        try 
        {
            Scanner f = new Scanner(new File(n));
            while (f.hasNextLine()) 
            {
                Scanner row = new Scanner(f.nextLine()).useDelimiter(",");
                if (row.hasNextInt())
                    links[row.nextInt()] = row.nextInt();
            }
        } 
        catch (IOException e) 
        {
            System.out.println("No file!");
        }
    }

    public int getBoardSize() { return TOTAL; }
    public int getPlayerPosition() { return playerLoc; }
    public int getComputerPosition() { return computerLoc; }

    private int check(int loc, String who) 
    {
        if (loc >= TOTAL) 
        {
            System.out.println(who + " reached the finish and wins the game!");
            return loc;
        }
        if (links[loc] == 0)
            return loc;
        if (links[loc] > loc)
            System.out.println(who + " landed on a ladder!");
        else
            System.out.println(who + " landed on a chute!");
        return links[loc];
    }

    public void setPlayerPosition(int dice) 
    {
        playerLoc = check(playerLoc + dice, "Player");
    }

    public void setComputerPosition(int dice) 
    {
        computerLoc = check(computerLoc + dice, "Computer");
    }

    public void printBoard() 
    {
        for (int i = 0; i < TOTAL; i++) 
        {
            spaces[i] = "-";
            if (i == playerLoc) spaces[i] = "P";
            if (i == computerLoc) spaces[i] = "C";
            if (i == playerLoc && i == computerLoc) spaces[i] = "P/C";
            System.out.print(spaces[i] + (i % 10 == 9 ? "\n" : "\t"));
        }
    }
}
