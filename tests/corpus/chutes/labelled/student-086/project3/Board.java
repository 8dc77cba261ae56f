import java.io.*;

public class Board {
    static final int GROESSE = 100;
    private final String[] felder = new String[GROESSE + 1];
    private final int[][] tabelle = new int[GROESSE + 1][2]; // [feld][0]=ziel [feld][1]=art (1 Leiter, 2 Rutsche)
    private int spieler, rechner;

    public Board(String datei) throws IOException {
        // Zeichen für Zeichen lesen
        FileReader fr = new FileReader(datei);
        int z, zahl = 0, start = -1;
        while ((z = fr.read()) != -1) {
            if (Character.isDigit(z)) {
                zahl = zahl * 10 + (z - '0');
            } else if (z == ',') {
                if (start == -1) {
                    start = zahl;
                } else {
                    tabelle[start][0] = zahl;
                    tabelle[start][1] = zahl > start ? 1 : 2;
                    start = -1;
                }
                zahl = 0;
            }
        }
        fr.close();
        for (int i = 0; i <= GROESSE; i++) felder[i] = "";
        felder[0] = "PC";
    }
    public int getBoardSize() { return GROESSE; }
    public int getPlayerPosition() { return spieler; }
    public int getComputerPosition() { return rechner; }

    public void setPlayerPosition(int dice) {
        felder[spieler] = felder[spieler].replace("P", "");
        for (int schritt = 0; schritt < dice; schritt++) {
            spieler++;
            if (spieler > GROESSE) { System.out.println("Gewonnen! You have won."); System.exit(0); }
        }
        switch (tabelle[spieler][1]) {
            case 1: System.out.println("You take the ladder at " + spieler); spieler = tabelle[spieler][0]; break;
            case 2: System.out.println("You take the chute at " + spieler); spieler = tabelle[spieler][0]; break;
            default: break;
        }
        felder[spieler] = "P" + felder[spieler];
    }
    public void setComputerPosition(int dice) {
        felder[rechner] = felder[rechner].replace("C", "");
        for (int schritt = 0; schritt < dice; schritt++) {
            rechner++;
            if (rechner > GROESSE) { System.out.println("Schade! I have won."); System.exit(0); }
        }
        switch (tabelle[rechner][1]) {
            case 1: System.out.println("I take the ladder at " + rechner); rechner = tabelle[rechner][0]; break;
            case 2: System.out.println("I take the chute at " + rechner); rechner = tabelle[rechner][0]; break;
            default: break;
        }
        felder[rechner] = felder[rechner] + "C";
    }
    public void printBoard() {
        for (int i = 0; i <= GROESSE; i += 20) {
            System.out.printf("%3d.. ", i);
            for (int j = i; j < i + 20 && j <= GROESSE; j++) System.out.print(felder[j].equals("") ? " . " : String.format("%-3s", " " + felder[j]));
            System.out.println();
        }
    }
}
