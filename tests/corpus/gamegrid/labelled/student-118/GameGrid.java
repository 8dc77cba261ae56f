import java.util.LinkedList;
import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        Scanner scnr = new Scanner(System.in);
        Random randGen = new Random();
        int[][] cells = new int[10][10];
        int wallChance = 3;
        for (int i = 0; i < cells.length; ++i) {
            for (int j = 0; j < cells.length; ++j) {
                cells[i][j] = (randGen.nextInt(10) < wallChance) ? 0 : 1;
            }
        }
        cells[0][0] = 0;
        LinkedList<int[]> visited = new LinkedList<>();
        int userRow = 0;
        int userCol = 0;
        String result = "";
        while (result.isEmpty()) {
            System.out.println("Enter 'r' for right, 'd' for down:");
            char key = scnr.next().charAt(0);
            if (key == 'r') {
                ++userCol;
            }
            else if (key == 'd') {
                ++userRow;
            }
            else {
                continue;
            }
            visited.addFirst(new int[] {userRow, userCol});
            if (cells[userRow][userCol] == 1) {
                result = "You crashed into a wall!";
            }
            else if (userRow == 9 || userCol == 9) {
                result = "You have won the game!";
            }
        }
        System.out.println(result);
        System.out.println("You moved " + visited.size() + " time(s).");
        for (int[] v : visited) {
            cells[v[0]][v[1]] = 3;
        }
        for (int i = 0; i < 10; ++i) {
            for (int j = 0; j < 10; ++j) {
                System.out.print(i == userRow && j == userCol ? "*" : "" + cells[i][j]);
            }
            System.out.println();
        }
    }
}
