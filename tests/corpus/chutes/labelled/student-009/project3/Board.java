import java.io.FileReader;
import java.io.IOException;
import java.io.LineNumberReader;
import java.util.StringTokenizer;

public class Board {

    private static final int ANZAHL_FELDER = 30;

    private final String[] felder = new String[ANZAHL_FELDER + 1];
    /** Saves not the target, but the distance to it. 0 means normal field. */
    private final int[] versatz = new int[ANZAHL_FELDER + 1];
    private int spielerFeld = 0;
    private int rechnerFeld = 0;

    public Board(String dateiname) throws IOException {
        LineNumberReader leser = new LineNumberReader(new FileReader(dateiname));
        for (String zeile = leser.readLine(); zeile != null; zeile = leser.readLine()) {
            StringTokenizer st = new StringTokenizer(zeile, ", ");
            if (st.countTokens() >= 2) {
                int von = Integer.parseInt(st.nextToken());
                int nach = Integer.parseInt(st.nextToken());
                this.versatz[von] = nach - von;
            }
        }
        leser.close();
        this.neuBeschriften();
    }

    public int getBoardSize() {
        return ANZAHL_FELDER;
    }

    public int getPlayerPosition() {
        return this.spielerFeld;
    }

    public int getComputerPosition() {
        return this.rechnerFeld;
    }

    public void setPlayerPosition(int dice) {
        this.spielerFeld += dice;
        if (this.spielerFeld >= ANZAHL_FELDER) {
            System.out.println("The Player has the game won. Herzlichen Glueckwunsch!");
            System.exit(0);
        }
        this.melden("Player", this.versatz[this.spielerFeld]);
        this.spielerFeld += this.versatz[this.spielerFeld];
        this.neuBeschriften();
    }

    public void setComputerPosition(int dice) {
        this.rechnerFeld += dice;
        if (this.rechnerFeld >= ANZAHL_FELDER) {
            System.out.println("The Computer has the game won. Schade!");
            System.exit(0);
        }
        this.melden("Computer", this.versatz[this.rechnerFeld]);
        this.rechnerFeld += this.versatz[this.rechnerFeld];
        this.neuBeschriften();
    }

    private void melden(String wer, int weite) {
        if (weite > 0) {
            System.out.println("The " + wer + " climbs " + weite + " fields up.");
        } else if (weite < 0) {
            System.out.println("The " + wer + " slips " + (-weite) + " fields back.");
        }
    }

    private void neuBeschriften() {
        for (int i = 0; i < this.felder.length; i++) {
            this.felder[i] = "";
        }
        this.felder[this.spielerFeld] = "P";
        this.felder[this.rechnerFeld] += this.felder[this.rechnerFeld].isEmpty() ? "C" : ",C";
    }

    /** Prints in columns from top to bottom, like a telephone book. */
    public void printBoard() {
        for (int zeile = 0; zeile < 8; zeile++) {
            for (int i = zeile; i < this.felder.length; i += 8) {
                System.out.printf("%3d: %-4s", i, this.felder[i]);
            }
            System.out.println();
        }
    }
}
