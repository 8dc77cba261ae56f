import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    static final int SIZE = 10;
    final Scanner kb = new Scanner(System.in);
    int[][] map = new int[SIZE][SIZE];
    int r, c;

    public void run() {
        System.out.println("  /\\  /\\  /\\  /\\  /\\");
        System.out.println(" <  DUNGEON  ESCAPE  >");
        System.out.println("  \\/  \\/  \\/  \\/  \\/");
        int chance = 0;
        while (chance == 0) {
            System.out.println("[1] Start\n[2] How to play");
            String pick = kb.nextLine().trim();
            if (pick.equals("2")) {
                System.out.println("Touch a 1 and you lose. Get to the far side and you win.");
            } else if (pick.equals("1")) {
                while (chance == 0) {
                    System.out.println("[1] Easy\n[2] Normal\n[3] Hard");
                    switch (kb.nextLine().trim()) {
                        case "1" -> chance = 10;
                        case "2" -> chance = 20;
                        case "3" -> chance = 35;
                        default -> System.out.println("Huh?");
                    }
                }
            }
        }
        SecureRandom rng = new SecureRandom();
        for (int i = 0; i < SIZE; i++)
            for (int j = 0; j < SIZE; j++)
                map[i][j] = rng.nextInt(100) < chance ? 1 : 0;
        map[0][0] = 0;

        LinkedList trail = new LinkedList();
        boolean alive = true, out = false;
        while (alive && !out) {
            draw();
            System.out.print("[s] down  [d] right : ");
            String k = kb.nextLine().trim().toLowerCase();
            if (k.equals("s")) r++;
            else if (k.equals("d")) c++;
            else { System.out.println("Huh?"); continue; }
            trail.addHeadNode(r, c);
            alive = map[r][c] != 1;
            out = r == SIZE - 1 || c == SIZE - 1;
        }
        int steps = 0;
        Node n;
        while ((n = trail.removeHeadNode()) != null) {
            map[n.xPosition][n.yPosition] = 2;
            steps++;
        }
        map[0][0] = 2;
        draw();
        System.out.printf(alive ? "You escaped the dungeon in %d steps!%n" : "You died after %d steps.%n", steps);
    }

    private void draw() {
        String bar = "  " + "+---".repeat(SIZE) + "+";
        System.out.println("\n    0   1   2   3   4   5   6   7   8   9");
        for (int i = 0; i < SIZE; i++) {
            System.out.print(bar + "\n" + i + " |");
            for (int j = 0; j < SIZE; j++)
                System.out.print(" " + (i == r && j == c ? "P" : map[i][j] == 2 ? "*" : "" + map[i][j]) + " |");
            System.out.println();
        }
        System.out.println(bar);
    }
}
