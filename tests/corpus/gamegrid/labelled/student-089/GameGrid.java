import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        int[][] feld = new int[10][10];
        int zeile = 0;
        int spalte = 0;
        feld[zeile][spalte] = 0; // Start frei
        Random zufall = new Random();
        for (int i = 0; i < feld.length; i++) {
            for (int k = 0; k < feld.length; k++) {
                int zahl = zufall.nextInt(10);
                if (zahl < 3) { feld[i][k] = 1; } else { feld[i][k] = 0; }
            }
        }
        Scanner eingabe = new Scanner(System.in);
        LinkedList weg = new LinkedList();
        boolean gewonnen = false;
        while (feld[zeile][spalte] == 0 && gewonnen == false) {
            System.out.println("u = unten (down), r = rechts (right)");
            String s = eingabe.next();
            if (s.equals("u")) { zeile++; weg.addHeadNode(zeile, spalte); }
            if (s.equals("r")) { spalte++; weg.addHeadNode(zeile, spalte); }
            if (feld[zeile][spalte] == 0 && (zeile == 9 || spalte == 9)) gewonnen = true;
        }
        System.out.println(gewonnen ? "Gewonnen! You won" : "Verloren! You lost");
        int zuege = 0;
        while (weg.headNode != null) {
            Node k = weg.removeHeadNode();
            feld[k.xPosition][k.yPosition] = 2;
            zuege++;
        }
        for (int i = 0; i < feld.length; i++) {
            for (int k = 0; k < feld.length; k++) {
                if (i == zeile && k == spalte) System.out.printf("%3s", "P");
                else System.out.printf("%3d", feld[i][k]);
            }
            System.out.println();
        }
        System.out.println("Zuege (moves): " + zuege);
    }
}
class LinkedList {
    Node headNode;
    void addHeadNode(int x, int y) {
        Node neu = new Node(x, y);
        neu.nextNode = headNode;
        headNode = neu;
    }
    Node removeHeadNode() {
        Node alt = headNode;
        headNode = alt.nextNode;
        return alt;
    }
}
class Node {
    int xPosition, yPosition;
    Node nextNode;
    Node(int x, int y) { this.xPosition = x; this.yPosition = y; }
}
