import java.nio.file.Files;
import java.nio.file.Path;

// Pirate edition. You are P, the computer is the Captain (C).
public class Board {
    private static final int LEAGUES = 60;
    private final String[] positions = new String[LEAGUES];
    private final Integer[] configuration = new Integer[LEAGUES];
    private int you, captain;

    public Board(String chart) throws java.io.IOException {
        String[] bits = Files.readString(Path.of(chart)).trim().split("\\D+");
        for (int i = 0; i + 1 < bits.length; i += 2)
            configuration[Integer.parseInt(bits[i])] = Integer.valueOf(bits[i + 1]);
        swabTheDeck();
    }

    private void swabTheDeck() {
        java.util.Arrays.setAll(positions, i -> (i == you ? "P" : "") + (i == captain ? "C" : ""));
    }

    public int getBoardSize() { return LEAGUES; }
    public int getPlayerPosition() { return you; }
    public int getComputerPosition() { return captain; }

    public void setPlayerPosition(int dice) {
        if ((you += dice) >= LEAGUES) {
            System.out.println("Land ho! Ye win the treasure, and the Captain walks the plank!");
            System.exit(0);
        }
        Integer to = configuration[you];
        if (to != null) {
            System.out.println(to > you ? "Ye scramble up the rope ladder to " + to : "Blimey! Ye tumble down the cargo chute to " + to);
            you = to;
        }
        swabTheDeck();
    }

    public void setComputerPosition(int dice) {
        if ((captain += dice) >= LEAGUES) {
            System.out.println("Land ho! The Captain wins the treasure, and ye walk the plank!");
            System.exit(0);
        }
        Integer to = configuration[captain];
        if (to != null) {
            System.out.println(to > captain ? "The Captain scrambles up the rope ladder to " + to : "Har! The Captain tumbles down the cargo chute to " + to);
            captain = to;
        }
        swabTheDeck();
    }

    // two lanes like a boat race, one wave per square
    public void printBoard() {
        StringBuilder top = new StringBuilder("|"), bottom = new StringBuilder("|");
        for (String s : positions) {
            top.append(s.contains("P") ? 'P' : '~');
            bottom.append(s.contains("C") ? 'C' : '~');
        }
        System.out.println(top + "|X");
        System.out.println(bottom + "|X");
    }
}
