package problem3;

import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    private final int size;
    private final int wallChance;
    private int[][] map;
    private int south;
    private int east;

    public GameGrid(int size, int wallChance) {
        this.size = size;
        this.wallChance = wallChance;
    }

    public void run() {
        SecureRandom source = new SecureRandom();
        map = new int[size][size];
        // one column at a time
        for (int c = 0; c < size; c++) {
            for (int r = 0; r < size; r++) {
                map[r][c] = (source.nextInt(100) < wallChance) ? 1 : 0;
            }
        }
        map[0][0] = 0;
        printMap();

        Scanner console = new Scanner(System.in);
        LinkedList route = new LinkedList();
        boolean finished = false;
        while (!finished) {
            System.out.print("You are at (" + south + ", " + east + "). Go (S)outh or (E)ast? ");
            String heading = console.next();
            if (heading.equals("S")) {
                south++;
            } else if (heading.equals("E")) {
                east++;
            } else {
                System.out.println("Capital S or E only.");
                continue;
            }
            route.addHeadNode(south, east);
            if (map[south][east] == 1) {
                System.out.println("There is a wall at (" + south + ", " + east + "). You lose.");
                finished = true;
            } else if (south == size - 1 || east == size - 1) {
                System.out.println("You reached the edge. You win!");
                finished = true;
            }
        }

        int moveCount = 0;
        while (!route.isEmpty()) {
            Node place = route.removeHeadNode();
            map[place.getX()][place.getY()] = 6;
            moveCount++;
        }
        printMap();
        System.out.println("Moves: " + moveCount + ", ending in row " + south + ", column " + east);
    }

    private void printMap() {
        System.out.print("    ");
        for (int c = 0; c < size; c++) {
            System.out.print(c + " ");
        }
        System.out.println("\n    " + "--".repeat(size));
        for (int r = 0; r < size; r++) {
            System.out.print(r + " | ");
            for (int c = 0; c < size; c++) {
                System.out.print(r == south && c == east ? "X " : map[r][c] + " ");
            }
            System.out.println();
        }
    }
}
