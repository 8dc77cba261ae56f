import java.util.*;

public class GameGrid
{
    private static final int SIZE = 10;
    private int[][] board = new int[SIZE][SIZE];
    private int row, col;
    private LinkedList history = new LinkedList();

    public void run()
    {
        build();
        System.out.println("=== MAZE RUNNER ===");
        System.out.println("Get to the bottom or the right edge to win. Walls are hidden!");
        boolean escaped = play();
        int steps = markTrail();
        show();
        System.out.println("Steps taken: " + steps);
        System.out.println(escaped ? "You escaped the maze!" : "Splat! A wall got you.");
    }

    private void build()
    {
        Random r = new Random();
        for (int[] line : board)
        {
            for (int c = 0; c < SIZE; c++)
            {
                line[c] = r.nextDouble() < 0.2 ? 1 : 0;
            }
        }
        board[0][0] = 0;
    }

    private boolean play()
    {
        Scanner kb = new Scanner(System.in);
        while (true)
        {
            System.out.print("[S] down   [D] right > ");
            char key = Character.toUpperCase(kb.next().charAt(0));
            switch (key)
            {
                case 'S': row++;
                break;
                case 'D': col++;
                break;
                default: System.out.println("Unknown key");
                continue;
            }
            history.addHeadNode(col, row);
            if (board[row][col] == 1) return false;
            if (row == SIZE - 1 || col == SIZE - 1) return true;
        }
    }

    private int markTrail()
    {
        int n = 0;
        while (!history.isEmpty())
        {
            Node step = history.removeHeadNode();
            board[step.getY()][step.getX()] = 7;
            n++;
        }
        return n;
    }

    private void show()
    {
        for (int r = 0; r < SIZE; r++)
        {
            for (int c = 0; c < SIZE; c++)
            {
                System.out.print("[" + (r == row && c == col ? "@" : "" + board[r][c]) + "]");
            }
            System.out.println();
        }
    }
}
