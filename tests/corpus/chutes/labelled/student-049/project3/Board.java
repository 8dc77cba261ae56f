import java.nio.file.*;

public class Board {
    public static final int LENGTH = 20;
    private String[] positions = new String[LENGTH + 1];
    private Integer[] configuration = new Integer[LENGTH + 1];
    private int me = 0, it = 0;

    public Board(String name) {
        for (int k = 0; k < positions.length; k++) positions[k] = "";
        positions[0] = "PC";
        try {
            for (String row : Files.readAllLines(Paths.get(name))) {
                if (row.length() < 3) continue;
                String[] two = row.split(",");
                configuration[Integer.valueOf(two[0])] = Integer.valueOf(two[1]);
            }
        } catch (Exception oops) {
            System.out.println("something is wrong with the file: " + oops);
        }
    }

    public int getBoardSize() { return LENGTH; }

    public int getPlayerPosition() { return me; }

    public int getComputerPosition() { return it; }

    // no printing about the chutes in here, the Game figures that out
    public void setPlayerPosition(int dice) {
        positions[me] = positions[me].replace("P", "");
        me += dice;
        if (me > LENGTH) Game.finish("Player");
        me = configuration[me] == null ? me : configuration[me];
        positions[me] = "P" + positions[me];
    }

    public void setComputerPosition(int dice) {
        positions[it] = positions[it].replace("C", "");
        it += dice;
        if (it > LENGTH) Game.finish("Computer");
        it = configuration[it] == null ? it : configuration[it];
        positions[it] = positions[it] + "C";
    }

    public void printBoard() {
        String out = "";
        for (String s : positions) {
            if (s.isEmpty()) out += ". ";
            else out += s + " ";
        }
        System.out.println(out);
    }
}
