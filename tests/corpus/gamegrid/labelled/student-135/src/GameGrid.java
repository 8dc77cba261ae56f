package edu.cs101.grid;

import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        Scanner sc = new Scanner(System.in);
        System.out.println("""
            **********************
            *   Dungeon Dash     *
            **********************
            W = up, A = left, S = down, D = right
            """);
        int[][] dungeon = makeDungeon(10, 2);
        int[] pos = {0, 0};
        LinkedList log = new LinkedList();
        boolean ended = false;
        while (!ended) {
            System.out.print("Your move: ");
            String key = sc.nextLine().trim().toUpperCase();
            if (key.equals("S")) pos[0]++;
            else if (key.equals("D")) pos[1]++;
            else if (key.equals("W") && pos[0] > 0) pos[0]--;
            else if (key.equals("A") && pos[1] > 0) pos[1]--;
            else {
                System.out.println("Can't go that way.");
                continue;
            }
            log.addHeadNode(pos[0], pos[1]);
            if (dungeon[pos[0]][pos[1]] == 1) {
                System.out.println("*** A trap! You died. ***");
                ended = true;
            } else if (pos[0] == 9 || pos[1] == 9) {
                System.out.println("*** You survived the dungeon! ***");
                ended = true;
            }
        }
        int moves;
        for (moves = 0; !log.isEmpty(); moves++) {
            Node n = log.removeHeadNode();
            dungeon[n.getX()][n.getY()] = 4;
        }
        dungeon[0][0] = 4;
        String bar = "+---".repeat(10) + "+";
        for (int i = 0; i < 10; i++) {
            System.out.println(bar);
            for (int j = 0; j < 10; j++) {
                System.out.print("| " + (i == pos[0] && j == pos[1] ? "H" : dungeon[i][j]) + " ");
            }
            System.out.println("|");
        }
        System.out.println(bar);
        System.out.println("Moves: " + moves + "   Score: " + moves * 50);
    }

    private static int[][] makeDungeon(int n, int chance) {
        Random r = new Random();
        int[][] d = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                d[i][j] = r.nextInt(0, 10) < chance ? 1 : 0;
        d[0][0] = 0;
        return d;
    }
}
