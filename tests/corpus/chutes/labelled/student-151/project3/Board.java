import java.io.*;

public class Board {
    private final int size = 100;
    private String[] positions = new String[size];
    private int[] configuration = new int[size];
    private int playerAt, computerAt;

    public Board(String name) {
        try {
            BufferedReader reader = new BufferedReader(new FileReader(name));
            while (reader.ready()) {
                String[] pair = reader.readLine().split(",");
                if (pair.length == 2)
                    configuration[Integer.parseInt(pair[0])] = Integer.parseInt(pair[1]);
            }
            reader.close();
        } catch (IOException ex) {
            System.out.println(ex);
        }
    }

    // follows a chute or a ladder when there is one
    private int check(int square, String label) {
        if (configuration[square] == 0)
            return square;
        if (configuration[square] > square)
            System.out.println(label + " used the ladder on " + square);
        else
            System.out.println(label + " fell in the chute on " + square);
        return configuration[square];
    }

    public void setPlayerPosition(int dice) {
        if (playerAt + dice > size) {
            System.out.println("The player won!");
            System.exit(0);
        }
        playerAt = check(playerAt + dice, "The player");
    }

    public void setComputerPosition(int dice) {
        if (computerAt + dice > size) {
            System.out.println("The computer won!");
            System.exit(0);
        }
        computerAt = check(computerAt + dice, "The computer");
    }

    public int getBoardSize() { return size; }
    public int getPlayerPosition() { return playerAt; }
    public int getComputerPosition() { return computerAt; }

    public void printBoard() {
        for (int i = 0; i < size; i++) {
            positions[i] = i == playerAt ? (i == computerAt ? "P,C" : "P") : (i == computerAt ? "C" : "");
            System.out.printf("|%-3s", positions[i]);
            if (i % 20 == 19) System.out.println("|");
        }
    }
}
