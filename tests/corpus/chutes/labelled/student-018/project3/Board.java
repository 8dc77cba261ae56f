import java.io.*;
import java.util.*;

public class Board {
    private final int SQUARES = 100;
    private String[] positions;
    private int[][] configuration; // row = square, holds {destination}
    private int human, machine;

    public Board(String source) {
        positions = new String[SQUARES];
        configuration = new int[SQUARES][];
        try {
            Scanner s = new Scanner(new File(source));
            while (s.hasNext()) {
                String[] v = s.next().split(",");
                configuration[Integer.parseInt(v[0])] = new int[] { Integer.parseInt(v[1]) };
            }
            s.close();
        } catch (FileNotFoundException ex) {
            System.err.println("Could not open " + source + ", playing on a plain board");
        }
        stamp();
    }

    public int getBoardSize() { return SQUARES; }
    public int getPlayerPosition() { return human; }
    public int getComputerPosition() { return machine; }

    public void setPlayerPosition(int dice) {
        int next = human + dice;
        if (next >= SQUARES) finish("You win. I want a rematch.");
        human = configuration[next] == null ? next : configuration[next][0];
        stamp();
    }

    public void setComputerPosition(int dice) {
        int next = machine + dice;
        if (next >= SQUARES) finish("I win. You played well, for a human.");
        machine = configuration[next] == null ? next : configuration[next][0];
        stamp();
    }

    private void finish(String speech) {
        System.out.println(speech);
        System.exit(0);
    }

    private void stamp() {
        Arrays.fill(positions, "");
        positions[machine] = "C";
        positions[human] = (human == machine) ? "P,C" : "P";
    }

    public void printBoard() {
        for (int i = 0; i < SQUARES; i++) {
            String cell = positions[i].equals("") ? String.format("%02d", i) : "*" + positions[i] + "*";
            System.out.print(cell + ((i + 1) % 20 == 0 ? System.lineSeparator() : " "));
        }
    }
}
