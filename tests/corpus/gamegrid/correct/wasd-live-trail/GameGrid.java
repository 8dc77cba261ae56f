import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    static final int SIZE = 10;
    int[][] world = new int[SIZE][SIZE];
    int myRow = 0;
    int myCol = 0;

    public void run() {
        SecureRandom rng = new SecureRandom();
        for (int a = 0; a < SIZE; a++)
            for (int b = 0; b < SIZE; b++)
                if (rng.nextInt(100) < 15)
                    world[a][b] = 1;
        world[0][0] = 0;

        Scanner reader = new Scanner(System.in);
        LinkedList visited = new LinkedList();
        int turns = 0;
        boolean running = true;
        while (running) {
            printWorld();
            System.out.print("[W] up  [A] left  [S] down  [D] right  [Q] quit: ");
            int newRow = myRow;
            int newCol = myCol;
            switch (reader.nextLine().toUpperCase()) {
                case "W" -> newRow--;
                case "A" -> newCol--;
                case "S" -> newRow++;
                case "D" -> newCol++;
                case "Q" -> running = false;
                default -> System.out.println("Unknown key.");
            }
            if (newRow < 0 || newCol < 0 || (newRow == myRow && newCol == myCol)) {
                continue;
            }
            world[myRow][myCol] = 3; // so the trail shows while playing
            myRow = newRow;
            myCol = newCol;
            turns++;
            visited.addHeadNode(myRow, myCol);
            if (world[myRow][myCol] == 1) {
                System.out.println("YOU DIED");
                running = false;
            } else if (myRow == SIZE - 1 || myCol == SIZE - 1) {
                System.out.println("VICTORY!");
                running = false;
            }
        }

        Node node = visited.removeHeadNode();
        while (node != null) {
            world[node.xPosition][node.yPosition] = 3;
            node = visited.removeHeadNode();
        }
        printWorld();
        System.out.println("Moves made = " + turns);
    }

    void printWorld() {
        for (int r = 0; r < SIZE; r++) {
            for (int c = 0; c < SIZE; c++) {
                if (r == myRow && c == myCol) System.out.print("[P]");
                else System.out.print("[" + world[r][c] + "]");
            }
            System.out.println();
        }
    }
}
