import java.security.SecureRandom;
import java.util.Scanner;

/*==========================================
 *  MINEFIELD
 *  extra credit?: you can also give up
 *==========================================*/
public class GameGrid
{
    enum State { PLAYING, BOOM, SAFE, QUIT }

    public void run()
    {
        int[][] field = new int[10][10];
        SecureRandom sr = new SecureRandom();
        Scanner console = new Scanner(System.in);
        String again;
        do
        {
            int mines = 0;
            for (int[] line : field)
                for (int k = 0; k < line.length; k++)
                {
                    line[k] = sr.nextInt(12) < 3 ? 1 : 0;
                    mines += line[k];
                }
            mines -= field[0][0];
            field[0][0] = 0;
            System.out.println("[debug] placed " + mines + " mines");

            LinkedList route = new LinkedList();
            State state = State.PLAYING;
            int row = 0, col = 0;
            while (state == State.PLAYING)
            {
                System.out.print("1. Give up   2. Down   3. Right\nSelection: ");
                String sel = console.next();
                if (sel.equals("1")) state = State.QUIT;
                else if (sel.equals("2") || sel.equals("3"))
                {
                    if (sel.equals("2")) row++; else col++;
                    route.addHeadNode(row, col);
                    if (field[row][col] == 1) state = State.BOOM;
                    else if (row == 9 || col == 9) state = State.SAFE;
                }
            }

            int moves = 0;
            field[0][0] = 5;
            while (route.hasNodes())
            {
                LinkedList.Node step = route.removeHeadNode();
                field[step.xPosition][step.yPosition] = 5;
                moves++;
            }
            System.out.println("\n#######################");
            for (int i = 0; i < 10; i++)
            {
                StringBuilder sb = new StringBuilder("# ");
                for (int k = 0; k < 10; k++)
                    sb.append(i == row && k == col ? (state == State.BOOM ? "!" : "$") : field[i][k]).append(' ');
                System.out.println(sb + "#");
            }
            System.out.println("#######################");
            System.out.println("0 = clear, 1 = mine, 5 = your route");
            if (state == State.BOOM) System.out.println("KABOOM - DEFEAT");
            if (state == State.SAFE) System.out.println("VICTORY");
            System.out.println("Moves: " + moves + "   Score: " + moves * 50);
            System.out.print("Play again? (y/n) ");
            again = console.next();
        } while (again.equalsIgnoreCase("y"));
    }
}
