import java.util.Random;
import java.util.Scanner;

public class GameGrid
{
    public void playGame()
    {
        int[][] map = new int[10][10];
        Random rand = new Random();
        Scanner cin = new Scanner(System.in);
        for (int r = 0; r < 10; r++)
        {
            for (int c = 0; c < 10; c++)
            {
                if (rand.nextInt(9) < 2) map[r][c] = 1;
            }
        }
        map[0][0] = 0;
        int myRow = 0, myCol = 0;
        LinkedList saved = new LinkedList();
        boolean flag = true;
        while (flag)
        {
            System.out.println("Enter d (down) or r (right).");
            String t = cin.next();
            if (t.equals("d")) myRow++;
            else if (t.equals("r")) myCol++;
            else continue;
            saved.push(myRow, myCol);
            if (map[myRow][myCol] == 1)
            {
                System.out.println("A wall stopped you. Defeat.");
                flag = false;
            }
            else if (myRow == 9 || myCol == 9)
            {
                System.out.println("You are the winner.");
                flag = false;
            }
        }
        int moves = 0;
        while (saved.headNode != null)
        {
            Node n = saved.pop();
            map[n.xPosition][n.yPosition] = 4;
            moves++;
        }
        for (int r = 0; r < 10; r++)
        {
            for (int c = 0; c < 10; c++)
            {
                if (r == myRow && c == myCol) System.out.print("X ");
                else if (map[r][c] == 4) System.out.print("4 ");
                else System.out.print("0 ");
            }
            System.out.println();
        }
    }
}
