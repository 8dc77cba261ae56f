package gamegrid;

import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    private Scanner in;
    private Random rng;

    public GameGrid() {
        in = new Scanner(System.in);
        rng = new Random();
    }

    public void run() {
        String again;
        do {
            oneRound();
            System.out.print("Play another round? (y/n) ");
            again = in.hasNext() ? in.next() : "n";
        }
        while (again.equalsIgnoreCase("y"));
        System.out.println("Bye!");
    }

    private void oneRound() {
        int[][] maze = new int[10][10];
        for (int i = 0; i < maze.length; i++) {
            for (int j = 0; j < maze[i].length; j++) {
                // two coin flips gives 25 percent
                maze[i][j] = rng.nextBoolean() && rng.nextBoolean() ? 1 : 0;
            }
        }
        maze[0][0] = 0;
        LinkedList stack = new LinkedList();
        int y = 0;
        int x = 0;
        boolean running = true;
        while (running) {
            System.out.print("Choose (R)ight or (D)own: ");
            switch (in.next()) {
                case "R": case "r": x++;
                break;
                case "D": case "d": y++;
                break;
                default: System.out.println("Invalid choice.");
                continue;
            }
            stack.addHeadNode(x, y);
            if (maze[y][x] == 1) {
                System.out.println("Ouch, wall at row " + y + " column " + x + ". You lose.");
                running = false;
            } else if (x == 9 || y == 9) {
                System.out.println("You win this round.");
                running = false;
            }
        }
        int made = 0;
        while (!stack.isEmpty()) {
            Node top = stack.removeHeadNode();
            maze[top.getY()][top.getX()] = 6;
            made++;
        }
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == y && j == x) sb.append('X');
                else sb.append(maze[i][j]);
                sb.append(j < 9 ? ", " : "\n");
            }
        }
        System.out.print(sb);
        System.out.println("Moves this round: " + made);
    }
}
