import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid {
    public void run() {
        SecureRandom rnd = new SecureRandom();
        Scanner giris = new Scanner(System.in);
        int[][] harita = new int[10][10];
        for (int i = 0; i < 10; i++)
            for (int j = 0; j < 10; j++) {
                int sayi = rnd.nextInt(100);
                harita[i][j] = 1;
                if (sayi > 27) harita[i][j] = 0;
            }
        harita[0][0] = 0;
        LinkedList yol = new LinkedList();
        int satir = 0, sutun = 0;
        boolean bitti = false;
        while (!bitti) {
            int alt = harita[satir + 1][sutun];
            int sag = harita[satir][sutun + 1];
            System.out.println("Below you is " + alt + ", on your right is " + sag);
            if (alt == 1 && sag == 1) System.out.println("hmm looks bad");
            System.out.print("2 for down, 6 for right (numpad): ");
            int secim = giris.nextInt();
            if (secim != 2 && secim != 6) continue;
            if (secim == 2) satir++;
            if (secim == 6) sutun++;
            yol.addHeadNode(sutun, satir);
            if (secim == 2 && alt == 1 || secim == 6 && sag == 1) {
                System.out.println("You crashed to the wall. Failed!");
                bitti = true;
            }
            if (!bitti && (satir == 9 || sutun == 9)) {
                System.out.println("Tebrikler, you won!");
                bitti = true;
            }
        }
        int adim = 0;
        String hepsi = "";
        while (yol.headNode != null) {
            Node d = yol.removeHeadNode();
            hepsi = d + " " + hepsi;
            harita[d.yPosition][d.xPosition] = 9;
            adim++;
        }
        System.out.println(hepsi);
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == satir && j == sutun) System.out.print("(" + harita[i][j] + ")");
                else System.out.print(" " + harita[i][j] + " ");
            }
            System.out.println();
        }
        System.out.println("Move count is " + adim);
    }
}
