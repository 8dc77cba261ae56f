import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Scanner;

public class Board {
    private final int boardSize = 100;
    private String[] positions;
    private int[] configuration;
    private int playerAt;
    private int computerAt;

    public Board(String configFileName) throws FileNotFoundException {
        positions = new String[boardSize + 1];
        configuration = new int[boardSize + 1];
        ArrayList<String> lines = new ArrayList<>();
        Scanner input = new Scanner(new File(configFileName));
        while (input.hasNext()) {
            lines.add(input.next());
        }
        for (String line : lines) {
            int start = Integer.parseInt(line.split(",")[0]);
            int end = Integer.parseInt(line.split(",")[1]);
            configuration[start] = end;
        }
        setMarkers();
    }

    private void setMarkers() {
        for (int i = 0; i <= boardSize; i++) {
            positions[i] = "";
        }
        positions[playerAt] = "<P>";
        positions[computerAt] = playerAt == computerAt ? "<P,C>" : "<C>";
    }

    public int getBoardSize() { return boardSize; }
    public int getPlayerPosition() { return playerAt; }
    public int getComputerPosition() { return computerAt; }

    // top row first, and the starting square on its own at the bottom
    public void printBoard() {
        for (int first = boardSize - 9; first >= 1; first -= 10) {
            for (int i = first; i < first + 10; i++) {
                String letter = "";
                if (configuration[i] > i) {
                    letter = "L";
                } else if (configuration[i] > 0) {
                    letter = "C";
                }
                System.out.printf("%-10s", i + letter + positions[i]);
            }
            System.out.println();
        }
        System.out.println("0" + positions[0]);
    }

    private int follow(String name, int spot) {
        if (configuration[spot] == 0) {
            return spot;
        }
        if (configuration[spot] > spot) {
            System.out.println(name + " landed on a ladder and moves up to " + configuration[spot]);
        } else {
            System.out.println(name + " landed on a chute and moves down to " + configuration[spot]);
        }
        return configuration[spot];
    }

    public void setPlayerPosition(int dice) {
        if (playerAt + dice > boardSize) {
            System.out.println("Player reached the end and wins the game!");
            System.exit(0);
        }
        playerAt = follow("Player", playerAt + dice);
        setMarkers();
    }

    public void setComputerPosition(int dice) {
        if (computerAt + dice > boardSize) {
            System.out.println("Computer reached the end and wins the game!");
            System.exit(0);
        }
        computerAt = follow("Computer", computerAt + dice);
        setMarkers();
    }
}
