import java.io.File;
import java.util.Scanner;

public class Board 
{
    public static final int NUM_SPACES = 100;
    private String[] positions = new String[NUM_SPACES];
    private int[] configuration = new int[NUM_SPACES];
    private int playerSpace;
    private int computerSpace;

    public Board(String inputFile) throws Exception
    {
        playerSpace = 0;
        computerSpace = 0;
        Scanner fin = new Scanner(new File(inputFile));
        while (fin.hasNext())
        {
            String[] ends = fin.next().split(",");
            // minus 1 because arrays start at 0!!
            int start = Integer.parseInt(ends[0]) - 1;
            int stop = Integer.parseInt(ends[1]) - 1;
            configuration[start] = stop;
        }
        for (int i = 0; i < NUM_SPACES; i++)
        {
            positions[i] = String.valueOf(i + 1);
        }
    }

    public int getBoardSize() { return NUM_SPACES; }

    public int getPlayerPosition() { return playerSpace; }

    public int getComputerPosition() { return computerSpace; }

    public void setPlayerPosition(int dice)
    {
        playerSpace = playerSpace + dice;
        if (playerSpace >= NUM_SPACES)
        {
            System.out.println("\n\tWINNER: PLAYER");
            System.exit(0);
        }
        else if (configuration[playerSpace] > playerSpace)
        {
            System.out.println("\tLADDER for the player");
            playerSpace = configuration[playerSpace];
        }
        else if (configuration[playerSpace] > 0)
        {
            System.out.println("\tCHUTE for the player");
            playerSpace = configuration[playerSpace];
        }
    }

    public void setComputerPosition(int dice)
    {
        computerSpace = computerSpace + dice;
        if (computerSpace >= NUM_SPACES)
        {
            System.out.println("\n\tWINNER: COMPUTER");
            System.exit(0);
        }
        else if (configuration[computerSpace] > computerSpace)
        {
            System.out.println("\tLADDER for the computer");
            computerSpace = configuration[computerSpace];
        }
        else if (configuration[computerSpace] > 0)
        {
            System.out.println("\tCHUTE for the computer");
            computerSpace = configuration[computerSpace];
        }
    }

    public void printBoard()
    {
        for (int row = NUM_SPACES / 10 - 1; row >= 0; row--)
        {
            for (int col = 0; col < 10; col++)
            {
                int i = row * 10 + col;
                if (row % 2 != 0)
                    i = row * 10 + 9 - col;
                if (i == playerSpace)
                    System.out.print("P\t");
                else if (i == computerSpace)
                    System.out.print("C\t");
                else if (i == playerSpace && i == computerSpace)
                    System.out.print("P,C\t");
                else
                    System.out.print(positions[i] + "\t");
            }
            System.out.println("\n");
        }
    }
}
