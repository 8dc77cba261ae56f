import java.io.*;

public class Board {
    private final int boardSize = 100;
    private String[] positions = new String[boardSize];
    private int[] configuration = new int[boardSize];
    private int currentPlayer = 0, currentComputer = 0;

    public Board(String configName) {
        try (LineNumberReader lr = new LineNumberReader(new FileReader(configName))) {
            String s;
            while ((s = lr.readLine()) != null) {
                String[] bits = s.split(",");
                if (bits.length < 2) continue;
                configuration[Integer.parseInt(bits[0].strip())] = Integer.parseInt(bits[1].strip());
            }
        } catch (IOException e) {
            System.out.println("Unable to load the board.");
            System.exit(2);
        }
    }

    public int getBoardSize() { return boardSize; }
    public int getPlayerPosition() { return currentPlayer; }
    public int getComputerPosition() { return currentComputer; }

    public void setPlayerPosition(int dice) {
        currentPlayer += dice;
        endIfDone(currentPlayer, "Well done, Player, you have won!");
        currentPlayer = follow(currentPlayer, "Player");
    }

    public void setComputerPosition(int dice) {
        currentComputer += dice;
        endIfDone(currentComputer, "Bad luck, Computer has won!");
        currentComputer = follow(currentComputer, "Computer");
    }

    private void endIfDone(int n, String message) {
        if (n < boardSize) return;
        System.out.println(message);
        System.exit(0);
    }

    private int follow(int n, String who) {
        if (configuration[n] == 0) return n;
        if (configuration[n] > n) System.out.println(who + " goes up the ladder to " + configuration[n]);
        else System.out.println(who + " slides down the snake to " + configuration[n]);
        return configuration[n];
    }

    public void printBoard() {
        for (int i = 0; i < boardSize; i++)
            positions[i] = configuration[i] == 0 ? "." : configuration[i] > i ? "^" : "v";
        positions[currentPlayer] = "P";
        positions[currentComputer] = currentPlayer == currentComputer ? "P,C" : "C";
        for (int i = 0; i < boardSize; i++)
            System.out.printf(i % 10 == 9 ? "%4s%n" : "%4s", positions[i]);
    }
}
