import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Scanner;

public class GameGrid {
    private Scanner in = new Scanner(System.in);

    public void run() {
        String again;
        do {
            playOnce();
            System.out.print("Play again? (yes/no) ");
            again = in.nextLine();
        } while (again.equalsIgnoreCase("yes"));
        System.out.println("Thanks for playing!");
    }

    private void playOnce() {
        int[][] board = new int[10][10];
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                int pick = new SecureRandom().nextInt(100) + 1;
                board[i][j] = pick <= 25 ? 1 : 0;
            }
        }
        board[0][0] = 0;

        int userRow = 0, userCol = 0;
        LinkedList history = new LinkedList();
        boolean alive = true;
        while (alive && userRow < 9 && userCol < 9) {
            System.out.println("Would you like to go down or right?");
            String word = in.nextLine();
            if (word.equals("down")) {
                userRow += 1;
            } else if (word.equals("right")) {
                userCol += 1;
            } else {
                System.out.println("Spell out the whole word in small letters.");
                continue;
            }
            history.addHeadNode(userRow, userCol);
            alive = board[userRow][userCol] == 0;
        }

        int total = 0;
        while (!history.isEmpty()) {
            Node spot = history.removeHeadNode();
            board[spot.getX()][spot.getY()] = 2;
            total++;
        }
        board[userRow][userCol] = 8;
        for (int[] line : board) {
            System.out.println(Arrays.toString(line));
        }
        if (alive) {
            System.out.println("You have won in " + total + " moves!");
        } else {
            System.out.println("You have lost after " + total + " moves.");
        }
    }
}
