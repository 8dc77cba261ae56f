import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    // makes a scanner and gets one answer
    private String getMove(int number) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Move #" + number + " - enter R (right), D (down) or Q (quit): ");
        return sc.nextLine().toUpperCase();
    }

    public void run() {
        Random rn = new Random(System.nanoTime());
        int[] bag = {0, 0, 0, 0, 1};
        int[][] maze = new int[10][10];
        for (int i = 0; i < 10; i++)
            for (int j = 0; j < 10; j++)
                maze[i][j] = bag[rn.nextInt(bag.length)];
        maze[0][0] = 0;

        LinkedList tracker = new LinkedList();
        int row = 0, col = 0, turn = 1;
        boolean running = true;
        while (running) {
            String m = getMove(turn);
            if (m.equals("Q")) return;
            if (m.equals("R")) col++;
            else if (m.equals("D")) row++;
            else continue;
            turn++;
            tracker.addHeadNode(row, col);
            if (maze[row][col] != 0) {
                System.out.println("Blocked at row " + row + ", column " + col + ". You did not win this time.");
                running = false;
            } else if (row >= 9 || col >= 9) {
                System.out.println("You never hit a wall. You win!");
                running = false;
            }
        }
        int sum = 0;
        while (tracker.headNode != null) {
            Node n = tracker.removeHeadNode();
            maze[n.xPosition][n.yPosition] = 4;
            sum += 1;
        }
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == row && j == col) System.out.print("(" + maze[i][j] + ")");
                else System.out.print(" " + maze[i][j] + " ");
            }
            System.out.println();
        }
        System.out.println("Total: " + sum + " moves");
    }
}
