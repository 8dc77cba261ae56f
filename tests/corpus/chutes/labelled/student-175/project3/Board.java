import java.io.*;
import java.util.*;

public class Board
{
    private final int CELLS = 100;
    private String[] positions = new String[CELLS];
    private int[] configuration = new int[CELLS];
    private int pCell, cCell;

    public Board(String layout) throws IOException
    {
        BufferedReader br = new BufferedReader(new FileReader(new File(layout)));
        for (String s; (s = br.readLine()) != null; )
        {
            String[] v = s.split(",");
            if (v.length == 2)
                configuration[Integer.parseInt(v[0])] = Integer.parseInt(v[1]);
        }
    }

    private int next(int cell, String who)
    {
        if (cell >= CELLS)
        {
            System.out.println("GAME OVER - " + who + " won");
            System.exit(0);
        }
        if (configuration[cell] == 0)
            return cell;
        System.out.println(who + " reached a " + (cell < configuration[cell] ? "LADDER" : "CHUTE") + " and is sent to " + configuration[cell]);
        return configuration[cell];
    }

    public int getBoardSize() { return CELLS; }
    public int getPlayerPosition() { return pCell; }
    public int getComputerPosition() { return cCell; }
    public void setPlayerPosition(int dice) { pCell = next(pCell + dice, "Player"); }
    public void setComputerPosition(int dice) { cCell = next(cCell + dice, "Computer"); }

    public void printBoard()
    {
        Arrays.fill(positions, "");
        positions[pCell] = "P";
        positions[cCell] = pCell != cCell ? "C" : "P,C";
        for (int i = 0; i < CELLS; i++)
            System.out.printf("%2d|%-3s|%s", i, positions[i], i % 10 == 9 ? "\n" : " ");
    }
}
