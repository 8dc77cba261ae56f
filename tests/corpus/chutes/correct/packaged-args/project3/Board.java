package project3;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;

/** The board and the two pieces on it. */
public class Board {
    private static final int SQUARES = 100;
    private final String[] cells = new String[SQUARES + 1];
    private final int[] lookup = new int[SQUARES + 1];
    private int human;
    private int machine;

    public Board(String path) {
        for (int i = 0; i <= SQUARES; i++) {
            lookup[i] = i;
        }
        try {
            for (String line : Files.readAllLines(Paths.get(path))) {
                if (!line.isBlank()) {
                    String[] pair = line.trim().split(",");
                    lookup[Integer.parseInt(pair[0])] = Integer.parseInt(pair[1]);
                }
            }
        } catch (IOException e) {
            throw new IllegalArgumentException("Bad board file: " + path);
        }
        refresh();
    }

    public int getBoardSize() {
        return SQUARES;
    }

    public int getPlayerPosition() {
        return human;
    }

    public int getComputerPosition() {
        return machine;
    }

    public void setPlayerPosition(int dice) {
        human = advance("Player", human + dice);
        refresh();
    }

    public void setComputerPosition(int dice) {
        machine = advance("Computer", machine + dice);
        refresh();
    }

    private int advance(String who, int square) {
        if (square > SQUARES) {
            System.out.println("Game over. Winner: " + who);
            System.exit(0);
        }
        int target = lookup[square];
        if (target != square) {
            String kind = target > square ? "Ladder" : "Chute";
            System.out.printf("%s! %s: %d -> %d%n", kind, who, square, target);
        }
        return target;
    }

    private void refresh() {
        for (int i = 0; i <= SQUARES; i++) {
            cells[i] = "";
        }
        cells[human] = "P";
        cells[machine] += human == machine ? "/C" : "C";
    }

    public void printBoard() {
        StringBuilder sb = new StringBuilder("Start [" + cells[0] + "]\n");
        for (int i = 1; i <= SQUARES; i++) {
            sb.append(String.format("[%3d:%-3s]", i, cells[i]));
            if (i % 10 == 0) {
                sb.append("\n");
            }
        }
        System.out.println(sb);
    }
}
