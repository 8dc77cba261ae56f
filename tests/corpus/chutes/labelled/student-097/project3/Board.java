import java.io.*;
import java.util.*;

class ConfigReader {
    static int[] load(String dosya, int n) {
        int[] sonuc = new int[n];
        try {
            Scanner oku = new Scanner(new File(dosya));
            while (oku.hasNextLine()) {
                String[] p = oku.nextLine().replace(",", " ").trim().split(" +");
                if (p.length == 2) sonuc[Integer.parseInt(p[0])] = Integer.parseInt(p[1]);
            }
        } catch (FileNotFoundException e) {
            System.out.println("Hata: " + dosya + " yok");
        }
        return sonuc;
    }
}

public class Board {
    private static final int BOYUT = 100;
    private String[] positions = new String[BOYUT];
    private int[] configuration;
    private int oyuncu, bilgisayar;

    public Board(String dosya) {
        configuration = ConfigReader.load(dosya, BOYUT);
        for (int i = 0; i < BOYUT; i++) positions[i] = "";
    }
    public int getBoardSize() { return positions.length; }
    public int getPlayerPosition() { return oyuncu; }
    public int getComputerPosition() { return bilgisayar; }

    public void setPlayerPosition(int dice) {
        try {
            positions[oyuncu] = "";
            oyuncu += dice;
            int hedef = configuration[oyuncu];
            if (hedef != 0) {
                if (hedef > oyuncu) System.out.println("\u2191 User used a LADDER");
                else System.out.println("\u2193 User used a CHUTE");
                oyuncu = hedef;
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            // going out of the array means finishing
            System.out.println("Tebrikler, User is the winner");
            System.exit(0);
        }
    }
    public void setComputerPosition(int dice) {
        try {
            positions[bilgisayar] = "";
            bilgisayar += dice;
            int hedef = configuration[bilgisayar];
            if (hedef != 0) {
                if (hedef > bilgisayar) System.out.println("\u2191 Computer used a LADDER");
                else System.out.println("\u2193 Computer used a CHUTE");
                bilgisayar = hedef;
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println("Maalesef, Computer is the winner");
            System.exit(0);
        }
    }
    public void printBoard() {
        positions[oyuncu] = "P";
        positions[bilgisayar] = "C";
        if (oyuncu == bilgisayar) positions[oyuncu] = "P,C";
        for (int i = 0; i < BOYUT; i++) {
            String kare = positions[i];
            if (kare.length() == 0) kare = "\u00b7";
            while (kare.length() < 4) kare = kare + " ";
            System.out.print(kare);
            if (i % 10 == 9) System.out.println();
        }
    }
}
