import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class Board {
    public static final int FELDER = 30;
    private final String[] positions = new String[FELDER + 1];
    private final Integer[] configuration = new Integer[FELDER + 1];
    private final Figur spieler = new Figur("Player", "P");
    private final Figur rechner = new Figur("PC", "C");

    public Board(String datei) {
        try {
            String[] zahlen = Files.readString(Path.of(datei)).split("\\D+");
            for (int i = 0; i + 1 < zahlen.length; i += 2) {
                configuration[Integer.parseInt(zahlen[i])] = Integer.parseInt(zahlen[i + 1]);
            }
        } catch (IOException e) {
            throw new RuntimeException("Datei fehlt: " + datei);
        }
        aktualisieren();
    }

    private void aktualisieren() {
        for (int i = 0; i <= FELDER; i++) {
            positions[i] = "";
            for (Figur f : new Figur[] {spieler, rechner}) {
                if (f.feld == i) positions[i] += (positions[i].isEmpty() ? "" : "+") + f.zeichen;
            }
        }
    }

    private void ziehen(Figur f, int augen) {
        f.feld += augen;
        if (f.feld >= FELDER) {
            System.out.println(f.name + " is in the goal and has won. Glückwunsch!");
            System.exit(0);
        }
        Integer ziel = configuration[f.feld];
        if (ziel != null) {
            System.out.println(f.name + (ziel > f.feld ? " takes the Leiter (ladder)" : " takes the Rutsche (chute)") + " until field " + ziel);
            f.feld = ziel;
        }
        aktualisieren();
    }

    public void setPlayerPosition(int dice) { ziehen(spieler, dice); }
    public void setComputerPosition(int dice) { ziehen(rechner, dice); }
    public int getPlayerPosition() { return spieler.feld; }
    public int getComputerPosition() { return rechner.feld; }
    public int getBoardSize() { return FELDER; }

    public void printBoard() {
        // rückwärts, damit das Ziel oben ist
        for (int i = FELDER; i >= 0; i--) {
            System.out.printf("%03d<%-3s> ", i, positions[i]);
            if ((FELDER - i) % 6 == 5 || i == 0) System.out.println();
        }
    }
}
