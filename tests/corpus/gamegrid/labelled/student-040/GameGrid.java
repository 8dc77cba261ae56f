import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		int papan[][] = new int[10][10];
		SecureRandom acak = new SecureRandom();
		Scanner masuk = new Scanner(System.in);
		LinkedList jejak = new LinkedList();
		int baris = 0, kolom = 0, langkah = 0;
		boolean selesai = false;

		for (int i = 0; i < 10; i++) {
			for (int j = 0; j < 10; j++) {
				int angka = acak.nextInt(10);
				if (angka < 3) papan[i][j] = 1;
			}
		}
		papan[0][0] = 0;

		while (!selesai) {
			System.out.print("Please choose direction (B = down / K = right) : ");
			String arah = masuk.next();
			if (arah.equalsIgnoreCase("B")) baris++;
			else if (arah.equalsIgnoreCase("K")) kolom++;
			else continue;
			jejak.tambah(baris, kolom);
			if (papan[baris][kolom] == 1) {
				System.out.println("Aduh, you are hit the wall. You are lose");
				selesai = true;
			} else if (baris == 9 || kolom == 9) {
				System.out.println("Selamat, you are the winner");
				selesai = true;
			}
		}

		while (jejak.kepala != null) {
			Node n = jejak.hapus();
			papan[n.x][n.y] = 3;
			langkah++;
		}

		// index is 0 until 9
		for (int i = 0; i < 9; i++) {
			for (int j = 0; j < 9; j++) {
				if (i == baris && j == kolom) System.out.print("X ");
				else System.out.print(papan[i][j] + " ");
			}
			System.out.println();
		}
		System.out.println("Your total step : " + langkah);
	}
}
