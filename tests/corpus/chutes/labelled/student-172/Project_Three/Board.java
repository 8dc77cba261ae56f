import java.io.*;
import java.util.*;

public class Board {
    final int SIZE = 100;
    String[] positions = new String[SIZE];
    int[] configuration = new int[SIZE];
    int playerPos, compPos;

    public Board(String fileName) throws IOException {
        Scanner inFile = new Scanner(new File(fileName));
        while (inFile.hasNext()) {
            String[] nums = inFile.next().split(",");
            configuration[Integer.parseInt(nums[0])] = Integer.parseInt(nums[1]);
        }
    }
    public int getBoardSize() { return SIZE; }
    public int getPlayerPosition() { return playerPos; }
    public int getComputerPosition() { return compPos; }

    public void setPlayerPosition(int dice) {
        playerPos += dice;
        if (playerPos >= SIZE) {
            System.out.println("Congrats player, you win");
            System.exit(0);
        }
        if (configuration[playerPos] != 0) {
            if (configuration[playerPos] > playerPos) System.out.println("Player found a ladder");
            else System.out.println("Player found a chute");
            playerPos = configuration[playerPos];
        }
    }
    public void setComputerPosition(int dice) {
        compPos += dice;
        if (compPos >= SIZE) {
            System.out.println("The computer wins this time");
            System.exit(0);
        }
        if (configuration[compPos] != 0)
            compPos = configuration[compPos];
    }
    public void printBoard() {
        for (int i = 0; i < SIZE; i++) {
            positions[i] = "[ ]";
            if (i == playerPos) positions[i] = "[P]";
            if (i == compPos) positions[i] = "[C]";
            if (i == compPos && i == playerPos) positions[i] = "[P,C]";
            if (i % 10 == 0) System.out.println();
            System.out.print(positions[i]);
        }
        System.out.println();
    }
}
