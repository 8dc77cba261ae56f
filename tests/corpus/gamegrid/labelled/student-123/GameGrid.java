import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    enum State { PLAYING, WON, LOST }

    private int[][] grid;
    private int playerRow;
    private int playerCol;
    private final Scanner console = new Scanner(System.in);

    public GameGrid() {
        grid = new int[10][10];
        Random random = new Random();
        for (int i = 0; i < grid.length; i++) {
            for (int j = 0; j < grid[i].length; j++) {
                // two coin flips, both have to be heads
                grid[i][j] = (random.nextBoolean() && random.nextBoolean()) ? 1 : 0;
            }
        }
        grid[0][0] = 0;
    }

    public void run() {
        LinkedList moves = new LinkedList();
        State state = State.PLAYING;
        System.out.println("Here is your maze:");
        print();
        while (state == State.PLAYING) {
            if (ask().equals("a")) {
                playerCol++;
            } else {
                playerRow++;
            }
            moves.addHeadNode(playerRow, playerCol);
            state = check();
        }
        int count = 0;
        Node node;
        while ((node = moves.removeHeadNode()) != null) {
            grid[node.getX()][node.getY()] = 6;
            count++;
        }
        System.out.println("YOU " + state + "!");
        print();
        System.out.println("That game took " + count + (count == 1 ? " move." : " moves."));
        System.out.println("Thanks for playing.");
    }

    private String ask() {
        String s;
        do {
            System.out.println("a) step right   b) step down");
            s = console.nextLine().toLowerCase();
        } while (!s.equals("a") && !s.equals("b"));
        return s;
    }

    private State check() {
        if (grid[playerRow][playerCol] == 1) return State.LOST;
        if (playerRow == 9 || playerCol == 9) return State.WON;
        return State.PLAYING;
    }

    private void print() {
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                System.out.print(i == playerRow && j == playerCol ? " # " : " " + grid[i][j] + " ");
            }
            System.out.println();
        }
    }
}
