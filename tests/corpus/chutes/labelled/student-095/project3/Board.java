import java.util.*;
import java.io.*;

public class Board {
    final static int UKURAN = 100;
    String[] positions = new String[UKURAN + 1];
    int[] configuration = new int[UKURAN + 1];   // how far to jump, minus is snake
    int posP = 0, posC = 0;
    String pemenang = null;

    public Board(String nama) throws Exception {
        Scanner baca = new Scanner(new File(nama));
        while (baca.hasNext()) {
            String[] x = baca.next().split(",");
            int awal = Integer.parseInt(x[0]);
            configuration[awal] = Integer.parseInt(x[1]) - awal;
        }
    }
    public int getBoardSize() { return UKURAN; }
    public int getPlayerPosition() { return posP; }
    public int getComputerPosition() { return posC; }

    int jalan(int pos, String siapa) {
        if (pos >= UKURAN) {
            pemenang = siapa;
            System.out.println("Selamat! " + siapa + " wins");
            return UKURAN;
        }
        if (configuration[pos] > 0) System.out.println(siapa + " got a ladder, +" + configuration[pos]);
        if (configuration[pos] < 0) System.out.println(siapa + " got bitten by a snake, " + configuration[pos]);
        return pos + configuration[pos];
    }
    public void setPlayerPosition(int dice) { posP = jalan(posP + dice, "Player"); }
    public void setComputerPosition(int dice) { posC = jalan(posC + dice, "Computer"); }

    public void printBoard() {
        Arrays.fill(positions, "");
        positions[posP] = "P";
        positions[posC] = positions[posC].equals("P") ? "P&C" : "C";
        for (int baris = 0; baris <= UKURAN; baris += 10) {
            String atas = "", bawah = "";
            for (int k = baris; k < baris + 10 && k <= UKURAN; k++) {
                atas += String.format("|%4d ", k);
                bawah += String.format("|%4s ", positions[k]);
            }
            System.out.println(atas + "|");
            System.out.println(bawah + "|");
        }
    }
}
