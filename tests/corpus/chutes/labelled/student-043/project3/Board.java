import java.io.*;
import java.util.*;

public class Board {
  private final int ukuran = 100;
  private String[] papan = new String[ukuran + 1];
  private int[] tangga = new int[ukuran + 1];
  private int pemain, komputer;

  public Board(String namaFile) {
    try {
      Scanner baca = new Scanner(new File(namaFile));
      while (baca.hasNext()) {
        String[] isi = baca.next().split(",");
        tangga[Integer.parseInt(isi[0])] = Integer.parseInt(isi[1]);
      }
    } catch (Exception e) {
      System.out.println("gagal baca file");
    }
  }

  public int getBoardSize() { return ukuran; }
  public int getPlayerPosition() { return pemain; }
  public int getComputerPosition() { return komputer; }

  public void setPlayerPosition(int dice) {
    pemain += dice;
    if (pemain >= ukuran) {
      System.out.println("Selamat! Player win the game");
      System.exit(0);
    }
    if (tangga[pemain] != 0) {
      System.out.println(tangga[pemain] > pemain ? "Player get ladder" : "Player get chute");
      pemain = tangga[pemain];
    }
  }

  public void setComputerPosition(int dice) {
    komputer += dice;
    if (komputer >= ukuran) {
      System.out.println("Yah... Computer win the game");
      System.exit(0);
    }
    if (tangga[komputer] != 0) {
      komputer = tangga[komputer];
    }
  }

  public void printBoard() {
    for (int i = 0; i <= ukuran; i++) {
      papan[i] = i == pemain && i == komputer ? "P,C" : i == pemain ? "P" : i == komputer ? "C" : "";
      System.out.print("#" + i + " " + papan[i] + "\t");
      if (i % 10 == 0) System.out.println();
    }
  }
}
