import java.nio.file.*;
import java.util.*;

public class Board {
  final int LEN = 100;
  String[] pos = new String[LEN];
  int[] conf = new int[LEN];
  int p, c;

  public Board(String f) {
    try {
      List<String> ls = Files.readAllLines(Paths.get(f));
      for (int i = 0; i < ls.size(); i++) {
        String[] z = ls.get(i).split(",");
        conf[Integer.parseInt(z[0])] = Integer.parseInt(z[1]);
      }
    } catch (Exception e) {}
  }

  public int getBoardSize() { return LEN; }
  public int getPlayerPosition() { return p; }
  public int getComputerPosition() { return c; }

  public void setPlayerPosition(int dice) {
    p += dice;
    if (p >= LEN) { System.out.println("Player win"); System.exit(0); }
    if (conf[p] != 0) p = conf[p];
  }

  public void setComputerPosition(int dice) {
    c += dice;
    if (c >= LEN) { System.out.println("Computer win"); System.exit(0); }
    if (conf[c] != 0) c = conf[c];
  }

  public void printBoard() {
    for (int i = 0; i < LEN; i++) {
      if (i == p) pos[i] = "P";
      else if (i == c) pos[i] = "C";
      else if (i == p && i == c) pos[i] = "P,C";
      else pos[i] = "o";
      System.out.print(pos[i] + " ");
      if (i % 20 == 19) System.out.println();
    }
  }
}
