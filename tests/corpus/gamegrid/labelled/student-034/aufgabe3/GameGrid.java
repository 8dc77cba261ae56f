package aufgabe3;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Random;

public class GameGrid {
    public void run() {
        var feld = new int[10][10];
        var zufall = new Random();
        var weg = new LinkedList();
        var leser = new BufferedReader(new InputStreamReader(System.in));
        for (int z = 0; z < 10; z++)
            for (int s = 0; s < 10; s++)
                feld[z][s] = zufall.nextDouble() < 0.2 ? 1 : 0;
        feld[0][0] = 0;

        int zeile = 0, spalte = 0, anzahl = 0;
        String ergebnis = null;
        while (ergebnis == null) {
            System.out.print("Zug " + (anzahl + 1) + " | u = unten (down), r = rechts (right): ");
            String eingabe;
            try {
                eingabe = leser.readLine().trim();
            } catch (IOException e) {
                return;
            }
            if (eingabe.equals("u")) zeile++;
            else if (eingabe.equals("r")) spalte++;
            else continue;
            anzahl++;
            weg.addHeadNode(zeile, spalte);
            if (feld[zeile][spalte] == 1) ergebnis = "Wand! Leider verloren (you lost).";
            else if (zeile == 9 || spalte == 9) ergebnis = "Geschafft, gewonnen (you won)!";
        }

        // Weg wird nummeriert: 11 = erster Zug, 12 = zweiter usw.
        int gezaehlt = 0;
        while (weg.headNode != null) {
            Node k = weg.removeHeadNode();
            feld[k.xPosition][k.yPosition] = 10 + anzahl - gezaehlt++;
        }
        System.out.println();
        for (int z = 0; z < 10; z++) {
            System.out.print((char) ('A' + z) + ":");
            for (int s = 0; s < 10; s++)
                System.out.printf("%3s", z == zeile && s == spalte ? ":)" : feld[z][s]);
            System.out.println();
        }
        System.out.println(ergebnis + " Züge/moves: " + gezaehlt);
    }
}
