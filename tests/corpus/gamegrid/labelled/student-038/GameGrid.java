import java.util.Random;
import java.util.Scanner;

// sorry for the underscores I learned python first
public class GameGrid {
    void print(Object o) { System.out.println(o); }

    public void run() {
        Random my_random = new Random(100); // numbers up to 100
        Scanner std_in = new Scanner(System.in);
        int[][] the_grid = new int[10][10];
        int wall_chance = 15;
        for (int i = 0; i < 10; i += 1)
            for (int j = 0; j < 10; j += 1)
                if (my_random.nextInt(100) < wall_chance)
                    the_grid[i][j] = 1;
        the_grid[0][0] = 0;

        LinkedList move_list = new LinkedList();
        int user_row = 0, user_col = 0;
        boolean is_done = false;
        while (!is_done) {
            print("move [down/right]:");
            String cmd = std_in.nextLine().strip();
            if ("down".equals(cmd)) user_row += 1;
            else if ("right".equals(cmd)) user_col += 1;
            else continue;
            move_list.addHeadNode(user_row, user_col);
            if (the_grid[user_row][user_col] == 1) {
                print("result: LOSS");
                is_done = true;
            } else if (user_row == 9 || user_col == 9) {
                print("result: WIN");
                is_done = true;
            }
        }
        int n_moves = 0;
        while (move_list.headNode != null) {
            Node item = move_list.removeHeadNode();
            print("(" + item.xPosition + ", " + item.yPosition + ")");
            the_grid[item.xPosition][item.yPosition] = 2;
            n_moves += 1;
        }
        print(java.util.Arrays.deepToString(the_grid).replace("], ", "],\n "));
        print("n_moves: " + n_moves);
    }
}
