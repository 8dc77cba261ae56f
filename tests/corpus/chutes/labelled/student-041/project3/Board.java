import java.io.*;
import java.util.*;

public class Board {
    static final int SHORE = 100;
    private String[] positions = new String[SHORE];
    private int[] configuration = new int[SHORE];
    private int playerAt, computerAt;

    public Board(String map) {
        List<String> lines = new ArrayList<>();
        try (Scanner s = new Scanner(new File(map))) {
            while (s.hasNext()) lines.add(s.next());
        } catch (IOException e) {
            System.out.println("Arr, no map!");
        }
        lines.forEach(l -> configuration[Integer.parseInt(l.split(",")[0])] = Integer.parseInt(l.split(",")[1]));
        mark();
    }

    private void mark() {
        Arrays.fill(positions, "~");
        positions[playerAt] = "P";
        positions[computerAt] = computerAt == playerAt ? "P&C" : "C";
    }

    private void treasure(String who) {
        System.out.println("$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$");
        System.out.println("$ " + who + " be the champion! $");
        System.out.println("$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$");
        System.exit(0);
    }

    public int getBoardSize() { return SHORE; }
    public int getPlayerPosition() { return playerAt; }
    public int getComputerPosition() { return computerAt; }

    public void setPlayerPosition(int dice) {
        playerAt += dice;
        if (playerAt >= SHORE) treasure("Captain Player");
        if (configuration[playerAt] > 0) playerAt = configuration[playerAt];
        mark();
    }

    public void setComputerPosition(int dice) {
        computerAt += dice;
        if (computerAt >= SHORE) treasure("Admiral Computer");
        if (configuration[computerAt] > 0) computerAt = configuration[computerAt];
        mark();
    }

    // snakes back and forth starting top left
    public void printBoard() {
        for (int y = 0; y * 10 < SHORE; y++) {
            String row = "";
            for (int x = 0; x < 10; x++) {
                String cell = String.format("%4s", positions[y * 10 + x]);
                row = y % 2 == 0 ? row + cell : cell + row;
            }
            System.out.println(row + (y % 2 == 0 ? "   >>" : "   <<"));
        }
    }
}
