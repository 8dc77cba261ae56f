import java.util.Random;
import java.util.Scanner;

public class GameGrid
{
    Scanner input = new Scanner(System.in);
    Random picker = new Random();
    int[][] lake = new int[10][10];
    LinkedList hops = new LinkedList();
    int iUserRow;
    int iUserCol;

    public void run()
    {
        System.out.println("FROG CROSSING");
        System.out.print("Difficulty (1 easy, 2 normal, 3 hard): ");
        String level = input.nextLine();
        int iWallChance = 2;
        if (level.equals("1"))
        {
            iWallChance = 1;
        }
        if (level.equals("3"))
        {
            iWallChance = 3;
        }
        for (int i = 0; i < 10; i++)
        {
            for (int j = 0; j < 10; j++)
            {
                if (picker.nextInt(10) < iWallChance)
                {
                    lake[i][j] = 1;
                }
            }
        }
        lake[0][0] = 0;

        boolean hopping = true;
        while (hopping)
        {
            System.out.print("Hop (d)own or (r)ight: ");
            String hop = input.nextLine();
            if (hop.equals("d"))
            {
                hopping = hop(1, 0);
            }
            else if (hop.equals("r"))
            {
                hopping = hop(0, 1);
            }
        }
        finish();
    }

    private boolean hop(int down, int across)
    {
        iUserRow += down;
        iUserCol += across;
        hops.addHeadNode(iUserRow, iUserCol);
        if (lake[iUserRow][iUserCol] == 1)
        {
            System.out.println("The frog hit a rock. You lost!");
            return false;
        }
        if (iUserRow == 9 || iUserCol == 9)
        {
            System.out.println("The frog is home. You won!");
            return false;
        }
        return true;
    }

    private void finish()
    {
        int number = 0;
        while (hops.headNode != null)
        {
            Node pad = hops.removeHeadNode();
            lake[pad.xPosition][pad.yPosition] = 4;
            number++;
        }
        for (int i = 0; i < 10; i++)
        {
            for (int j = 0; j < 10; j++)
            {
                if (i == iUserRow && j == iUserCol) System.out.print(" F ");
                else System.out.print(" " + lake[i][j] + " ");
            }
            System.out.println();
        }
        System.out.println("Moves: " + number);
    }
}
