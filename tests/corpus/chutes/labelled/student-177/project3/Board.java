import java.io.IOException;
import java.nio.file.*;
import java.util.*;

public class Board {
    private static final int SIZE = 60;
    private static final int PER_ROW = 12;
    private String[] positions = new String[SIZE];
    private int[] configuration = new int[SIZE];
    private int playerTile, computerTile;

    public Board(String fileName) {
        List<String> rows = new ArrayList<>();
        try {
            rows = Files.readAllLines(Path.of(fileName));
        } catch (IOException e) {
            System.out.println("No config found, playing on a plain board");
        }
        for (int i = 0; i < rows.size(); i++) {
            String[] r = rows.get(i).split(",");
            if (r.length >= 2) configuration[Integer.parseInt(r[0])] = Integer.parseInt(r[1]);
        }
    }

    private boolean isLadder(int t) { return configuration[t] > t; }
    private boolean isChute(int t) { return configuration[t] != 0 && configuration[t] < t; }

    public int getBoardSize() { return SIZE; }
    public int getPlayerPosition() { return playerTile; }
    public int getComputerPosition() { return computerTile; }

    public void setPlayerPosition(int dice) {
        playerTile += dice;
        if (playerTile >= SIZE) {
            System.out.println("You made it to the top first. You win!");
            System.exit(0);
        }
        if (isLadder(playerTile)) System.out.println("Yay, a ladder! Up you go.");
        if (isChute(playerTile)) System.out.println("Oh no, a chute! Down you go.");
        if (configuration[playerTile] != 0) playerTile = configuration[playerTile];
    }

    public void setComputerPosition(int dice) {
        computerTile += dice;
        if (computerTile >= SIZE) {
            System.out.println("Your opponent made it to the top first. Better luck next time!");
            System.exit(0);
        }
        if (isLadder(computerTile)) System.out.println("Oh no, your opponent got a ladder!");
        if (isChute(computerTile)) System.out.println("Yay, your opponent got a chute!");
        if (configuration[computerTile] != 0) computerTile = configuration[computerTile];
    }

    public void printBoard() {
        Arrays.fill(positions, "");
        positions[playerTile] = "(P)";
        positions[computerTile] = playerTile == computerTile ? "(P,C)" : "(C)";
        System.out.println("#".repeat(PER_ROW * 8));
        for (int i = 0; i < SIZE; i++) {
            System.out.printf("%-8s", i + positions[i]);
            if ((i + 1) % PER_ROW == 0 || i == SIZE - 1) System.out.println();
        }
        System.out.println("#".repeat(PER_ROW * 8));
    }
}
