package problem3;

import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    private static final int SIZE = 10;
    private final int[][] maze = new int[SIZE][SIZE];
    private int row, col;

    public void run() {
        build();
        LinkedList trail = new LinkedList();
        Scanner keyboard = new Scanner(System.in);
        System.out.println("=== MINEFIELD ===");
        System.out.println("Reach the far side to win. Touch a mine and you lose.");
        boolean alive = true;
        while (alive && row < SIZE - 1 && col < SIZE - 1) {
            System.out.printf("You are at (%d, %d). Type down or right: ", row, col);
            switch (keyboard.next().toLowerCase()) {
                case "down" -> row++;
                case "right" -> col++;
                default -> {
                    System.out.println("Please spell the whole word.");
                    continue;
                }
            }
            trail.addHeadNode(col, row);
            alive = maze[row][col] == 0;
        }
        int steps = 0;
        maze[0][0] = 4;
        while (!trail.isEmpty()) {
            Node n = trail.removeHeadNode();
            maze[n.getY()][n.getX()] = 4;
            steps++;
        }
        show();
        if (alive) {
            System.out.println("You made it out safely in " + steps + " steps!");
        } else {
            System.out.println("BOOM! You stepped on a mine after " + steps + " steps.");
        }
        keyboard.close();
    }

    private void build() {
        Random r = new Random();
        for (int[] line : maze) {
            for (int c = 0; c < SIZE; c++) {
                line[c] = r.nextInt(5) == 0 ? 1 : 0;
            }
        }
        maze[0][0] = 0;
    }

    private void show() {
        for (int r = 0; r < SIZE; r++) {
            StringBuilder sb = new StringBuilder();
            for (int c = 0; c < SIZE; c++) {
                sb.append('[').append(r == row && c == col ? "@" : "" + maze[r][c]).append(']');
            }
            System.out.println(sb);
        }
    }
}
