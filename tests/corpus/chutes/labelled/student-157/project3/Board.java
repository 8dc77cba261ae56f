import java.io.*;

public class Board {
  private final int TOTAL = 100;
  private String[] squares = new String[TOTAL + 1];
  private int[] lookup = new int[TOTAL + 1];
  private int a, b; // a player, b computer

  public Board(String cfg) throws IOException {
    BufferedReader in = new BufferedReader(new FileReader(cfg));
    String row = in.readLine();
    while (row != null && row.length() > 0) {
      lookup[Integer.parseInt(row.split(",")[0])] = Integer.parseInt(row.split(",")[1]);
      row = in.readLine();
    }
  }

  private int go(String name, int start) {
    if (start >= TOTAL) {
      System.out.println(name + " has won. Good game!");
      System.exit(0);
    }
    int end = lookup[start];
    if (end == 0) return start;
    if (start > end) System.out.println(name + " climbs up a ladder!");
    else System.out.println(name + " slides down a chute!");
    return end;
  }

  public void setPlayerPosition(int dice) { a = go("Player", a + dice); }
  public void setComputerPosition(int dice) { b = go("Computer", b + dice); }
  public int getPlayerPosition() { return a; }
  public int getComputerPosition() { return b; }
  public int getBoardSize() { return TOTAL; }

  public void printBoard() {
    for (int i = 0; i <= TOTAL; i++) {
      if (i == a) squares[i] = "P";
      else if (i == b) squares[i] = "C";
      else if (i == a && i == b) squares[i] = "P,C";
      else squares[i] = "" + i;
      System.out.print(squares[i] + (i % 10 == 0 ? "\n" : "\t"));
    }
  }
}
