import java.io.File;
import java.io.IOException;
import java.util.Scanner;

public class Board {
    private static final int LENGTH = 30;
    private String[] positions = new String[LENGTH + 1];
    private int[] configuration = new int[LENGTH + 1];
    private int playerPos = 0;
    private int compPos = 0;

    public Board(String filename) throws IOException {
        Scanner file = new Scanner(new File(filename));
        file.useDelimiter("[,\\s]+");
        while (file.hasNextInt()) {
            int index = file.nextInt();
            int value = file.nextInt();
            configuration[index] = value;
        }
        file.close();
        for (int i = 0; i < positions.length; i++) {
            positions[i] = "";
        }
        draw();
    }

    private void draw() {
        positions[playerPos] = "P";
        positions[compPos] = (compPos == playerPos) ? "P,C" : "C";
    }

    public int getBoardSize() { return LENGTH; }
    public int getPlayerPosition() { return playerPos; }
    public int getComputerPosition() { return compPos; }

    public void printBoard() {
        System.out.println("|" + String.join("|", positions) + "|");
    }

    public void setPlayerPosition(int dice) {
        int next = playerPos + dice;
        if (next > LENGTH) {
            System.out.println("The player beat the computer!");
            System.exit(0);
        }
        if (configuration[next] > 0) {
            String what = configuration[next] > next ? "ladder" : "chute";
            System.out.println("Player took the " + what + " from " + next + " to " + configuration[next]);
            next = configuration[next];
        }
        positions[playerPos] = "";
        playerPos = next;
        draw();
    }

    public void setComputerPosition(int dice) {
        int next = compPos + dice;
        if (next > LENGTH) {
            System.out.println("The computer beat the player!");
            System.exit(0);
        }
        if (configuration[next] > 0) {
            String what = configuration[next] > next ? "ladder" : "chute";
            System.out.println("Computer took the " + what + " from " + next + " to " + configuration[next]);
            next = configuration[next];
        }
        positions[compPos] = "";
        compPos = next;
        draw();
    }
}
