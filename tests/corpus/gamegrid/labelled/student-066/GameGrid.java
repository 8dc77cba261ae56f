import java.util.Random;
import java.util.Scanner;

public class GameGrid
{
    Scanner typed = new Scanner(System.in);

    public void run()
    {
        int[][] lawn = new int[10][10];
        Random picker = new Random();
        for (int a = 0; a < 10; a++)
        {
            for (int b = 0; b < 10; b++)
            {
                lawn[a][b] = picker.nextInt(4) / 3;
            }
        }
        if (lawn[0][0] == 1)
        {
            lawn[0][0] = 0;
        }
        LinkedList mowed = new LinkedList();
        int downs = 0;
        int rights = 0;
        boolean finished = false;
        String choice = ask();
        while (!finished)
        {
            // the going down loop
            while (!finished && choice.equals("A"))
            {
                downs = downs + 1;
                mowed.addHeadNode(downs, rights);
                if (lawn[downs][rights] == 1)
                {
                    System.out.println("You mowed over a rock and failed.");
                    finished = true;
                }
                else if (downs == 9)
                {
                    System.out.println("You got to the fence without hitting a rock. You are the winner!");
                    finished = true;
                }
                else choice = ask();
            }
            // the going right loop
            while (!finished && choice.equals("B"))
            {
                rights = rights + 1;
                mowed.addHeadNode(downs, rights);
                if (lawn[downs][rights] == 1)
                {
                    System.out.println("You mowed over a rock and failed.");
                    finished = true;
                }
                else if (rights == 9)
                {
                    System.out.println("You got to the fence without hitting a rock. You are the winner!");
                    finished = true;
                }
                else choice = ask();
            }
        }
        System.out.println("The lawn before:");
        printIt(lawn);
        while (mowed.headNode != null)
        {
            Node patch = mowed.removeHeadNode();
            lawn[patch.xPosition][patch.yPosition] = 7;
        }
        System.out.println("The lawn after:");
        printIt(lawn);
        System.out.println(downs + " down and " + rights + " right, for a total of " + (downs + rights) + " moves.");
        System.out.println("Play again? (yes/no)");
        if (typed.nextLine().equalsIgnoreCase("yes"))
        {
            run();
        }
    }

    String ask()
    {
        String t;
        do
        {
            System.out.println("A) move down    B) move right");
            t = typed.nextLine().toUpperCase();
        } while (!(t.equals("A") || t.equals("B")));
        return t;
    }

    void printIt(int[][] lawn)
    {
        for (int a = 0; a < 10; a++)
        {
            System.out.println(lawn[a][0] + " " + lawn[a][1] + " " + lawn[a][2] + " " + lawn[a][3] + " " + lawn[a][4] + " "
                + lawn[a][5] + " " + lawn[a][6] + " " + lawn[a][7] + " " + lawn[a][8] + " " + lawn[a][9]);
        }
    }
}
