import java.util.Scanner;
import java.io.FileReader;

public class Board
{
    private final int TOTAL = 100;
    private String[] positions = new String[TOTAL + 1];
    private int[] configuration = new int[TOTAL + 1];
    private int currentPlayer = 0;
    private int currentComputer = 0;

    public Board(String nameOfFile)
    {
        try
        {
            Scanner fileScan = new Scanner(new FileReader(nameOfFile));
            while (fileScan.hasNext())
            {
                String[] pair = fileScan.next().split(",");
                configuration[Integer.parseInt(pair[0])] = Integer.parseInt(pair[1]);
            }
        }
        catch (Exception ex)
        {
            System.out.println("Something went wrong with the file.");
        }
    }

    public int getBoardSize() { return TOTAL; }
    public int getPlayerPosition() { return currentPlayer; }
    public int getComputerPosition() { return currentComputer; }

    public void setPlayerPosition(int dice)
    {
        currentPlayer = currentPlayer + dice;
        if (currentPlayer > TOTAL)
        {
            System.out.println("The player has reached the end and is victorious.");
            System.exit(0);
        }
        currentPlayer = lookUp(currentPlayer, "player");
    }

    public void setComputerPosition(int dice)
    {
        currentComputer = currentComputer + dice;
        if (currentComputer > TOTAL)
        {
            System.out.println("The computer has reached the end and is victorious.");
            System.exit(0);
        }
        currentComputer = lookUp(currentComputer, "computer");
    }

    private int lookUp(int tile, String s)
    {
        if (configuration[tile] == 0)
        {
            System.out.println("There is no chute or ladder here.");
            return tile;
        }
        if (configuration[tile] > tile)
            System.out.println("The " + s + " ascends a ladder.");
        else
            System.out.println("The " + s + " descends a chute.");
        return configuration[tile];
    }

    public void printBoard()
    {
        for (int i = 0; i <= TOTAL; i++)
        {
            if (i == currentPlayer)
                positions[i] = "P";
            else if (i == currentComputer)
                positions[i] = "C";
            else if (i == currentPlayer && i == currentComputer)
                positions[i] = "P,C";
            else
                positions[i] = "-";
            System.out.print(i + ":" + positions[i] + " ");
            if (i % 15 == 14)
                System.out.println();
        }
        System.out.println("\n");
    }
}
