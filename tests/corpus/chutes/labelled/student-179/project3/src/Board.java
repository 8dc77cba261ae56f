import java.io.*;

public class Board {
    private static final int CAPACITY = 100;
    private final String[] positions = new String[CAPACITY + 1];
    private final int[] configuration = new int[CAPACITY + 1];
    private int playerPosition, computerPosition;

    public Board(String configFileName) {
        try (BufferedReader reader = new BufferedReader(new FileReader(configFileName))) {
            for (Object o : reader.lines().toArray()) {
                String[] split = o.toString().split(",");
                if (split.length > 1) configuration[Integer.parseInt(split[0])] = Integer.parseInt(split[1]);
            }
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
    }

    public int getBoardSize() { return CAPACITY; }
    public int getPlayerPosition() { return playerPosition; }
    public int getComputerPosition() { return computerPosition; }

    public void setPlayerPosition(int dice) {
        playerPosition = jump(Math.min(playerPosition + dice, CAPACITY), "Player");
        if (playerPosition == CAPACITY) win("Player");
    }

    public void setComputerPosition(int dice) {
        computerPosition = jump(Math.min(computerPosition + dice, CAPACITY), "Computer");
        if (computerPosition == CAPACITY) win("Computer");
    }

    private int jump(int from, String name) {
        int to = configuration[from];
        if (to == 0) return from;
        System.out.println(name + " landed on " + from + "...");
        System.out.println(to > from ? "It's a ladder! Climbing to " + to : "It's a chute! Sliding to " + to);
        return to;
    }

    private void win(String name) {
        printBoard();
        System.out.println(name + " got to " + CAPACITY + " and is the champion!");
        System.exit(0);
    }

    public void printBoard() {
        for (int i = 0; i <= CAPACITY; i++) {
            boolean p = i == playerPosition, c = i == computerPosition;
            positions[i] = p && c ? "P,C" : p ? "P" : c ? "C" : "";
            System.out.printf("[%03d %3s]", i, positions[i]);
            if (i % 10 == 0) System.out.println();
        }
    }
}
