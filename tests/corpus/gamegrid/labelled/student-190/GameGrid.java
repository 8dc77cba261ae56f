import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    private int[][] grid;
    private LinkedList list;
    private Scanner sc = new Scanner(System.in);

    public void run() {
        grid = new int[10][10];
        list = new LinkedList();
        Random random = new Random();
        for (int i = 0; i < grid.length; i++) {
            for (int j = 0; j < grid.length; j++) {
                int pick = (int) (random.nextDouble() * 10);
                if (pick < 3) grid[i][j] = 1;
            }
        }
        grid[0][0] = 0;
        int[] pos = new int[2];
        // row then column
        boolean exit = false;
        while (!exit) {
            System.out.println("In which direction you want to go? Write DOWN or RIGHT:");
            String s = sc.next().toUpperCase();
            int axis = s.equals("DOWN") ? 0 : s.equals("RIGHT") ? 1 : -1;
            if (axis < 0) {
                System.out.println("Is not valid, write again.");
                continue;
            }
            pos[axis]++;
            list.addHeadNode(pos[0], pos[1]);
            if (grid[pos[0]][pos[1]] == 1) {
                System.out.println("There is a wall, you have failed.");
                exit = true;
            } else if (pos[axis] == 9) {
                System.out.println("You arrived to the border, congratulations!");
                exit = true;
            }
        }
        int quantity = empty();
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                System.out.print(i == pos[0] && j == pos[1] ? "X" : String.valueOf(grid[i][j]));
                if (j != 9) System.out.print(" | ");
            }
            System.out.println();
        }
        System.out.println("Quantity of movements: " + quantity);
    }

    private int empty() {
        int q = 0;
        while (!list.isEmpty()) {
            Node n = list.removeHeadNode();
            grid[n.xPosition][n.yPosition] = 4;
            q++;
        }
        return q;
    }
}
