import java.io.*;
import java.util.*;

/*
 * Board for project 3
 */
public class Board {
  private static final int NUM_SQUARES = 40;

  private String[] squares;
  private int[] offsets; // how far each square pushes you, negative for chutes
  private int me;
  private int pc;

  public Board(String cfg) throws IOException {
    squares = new String[NUM_SQUARES];
    offsets = new int[NUM_SQUARES];
    Arrays.fill(squares, "");
    squares[0] = "P,C";
    Scanner sc = new Scanner(new BufferedReader(new FileReader(cfg)));
    while (sc.hasNext()) {
      String[] ft = sc.next().split(",");
      int f = Integer.parseInt(ft[0]);
      offsets[f] = Integer.parseInt(ft[1]) - f;
    }
    sc.close();
  }

  public int getBoardSize() {
    return squares.length;
  }

  public int getPlayerPosition() {
    return me;
  }

  public int getComputerPosition() {
    return pc;
  }

  public void setPlayerPosition(int dice) {
    squares[me] = (me == pc) ? "C" : "";
    me += dice;
    if (me >= NUM_SQUARES) {
      System.out.println("P wins the race!");
      System.exit(0);
    }
    if (offsets[me] > 0) System.out.println("P jumps ahead " + offsets[me] + " thanks to a ladder");
    if (offsets[me] < 0) System.out.println("P falls back " + (-offsets[me]) + " because of a chute");
    me += offsets[me];
    squares[me] = (me == pc) ? "P,C" : "P";
  }

  public void setComputerPosition(int dice) {
    squares[pc] = (me == pc) ? "P" : "";
    pc += dice;
    if (pc >= NUM_SQUARES) {
      System.out.println("C wins the race!");
      System.exit(0);
    }
    if (offsets[pc] > 0) System.out.println("C jumps ahead " + offsets[pc] + " thanks to a ladder");
    if (offsets[pc] < 0) System.out.println("C falls back " + (-offsets[pc]) + " because of a chute");
    pc += offsets[pc];
    squares[pc] = (me == pc) ? "P,C" : "C";
  }

  public void printBoard() {
    int count = 0;
    for (String s : squares) {
      System.out.print("<" + s + ">");
      if (++count % 8 == 0) System.out.println();
    }
    System.out.println();
  }
}
