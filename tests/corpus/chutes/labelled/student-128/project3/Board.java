import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {
    private static final String GREEN = "\u001B[32m";
    private static final String RED = "\u001B[31m";
    private static final String RESET = "\u001B[0m";
    private static final int SIZE = 100;

    private String[] positions = new String[SIZE];
    private int[] configuration = new int[SIZE];
    private int playerPos = 0, compPos = 0;

    public Board(String fileName) {
        try {
            Scanner sc = new Scanner(new File(fileName)).useDelimiter(",\\s*");
            while (sc.hasNextInt()) {
                int key = sc.nextInt();
                int val = sc.nextInt();
                configuration[key] = val;
            }
        } catch (FileNotFoundException e) {
            System.out.println("Where is " + fileName + "?");
        }
    }

    public int getBoardSize() { return SIZE; }
    public int getPlayerPosition() { return playerPos; }
    public int getComputerPosition() { return compPos; }

    public void setPlayerPosition(int dice) {
        playerPos = resolve(playerPos + dice, GREEN + "Player" + RESET);
    }

    public void setComputerPosition(int dice) {
        compPos = resolve(compPos + dice, RED + "Computer" + RESET);
    }

    private int resolve(int pos, String tag) {
        if (pos >= SIZE) {
            System.out.println("~~~ " + tag + " is the champion! ~~~");
            System.exit(0);
        }
        if (configuration[pos] == 0) {
            return pos;
        } else if (configuration[pos] < pos) {
            System.out.println("Wheee! " + tag + " shoots down a chute.");
        } else {
            System.out.println("Woohoo! " + tag + " hops up a ladder.");
        }
        return configuration[pos];
    }

    public void printBoard() {
        for (int i = 0; i < SIZE; i++) positions[i] = String.format("%3d", i);
        if (playerPos == compPos) {
            positions[playerPos] = GREEN + "P" + RESET + "," + RED + "C" + RESET;
        } else {
            positions[playerPos] = GREEN + "  P" + RESET;
            positions[compPos] = RED + "  C" + RESET;
        }
        for (int i = 0; i < SIZE; i++) {
            System.out.print(positions[i] + " ");
            if (i % 10 == 9) System.out.println();
        }
    }
}
