import java.io.*;
import java.util.*;

public class Board {
  private final int BOARDSIZE = 20;
  private String[] positions = {"P,C","","","","","","","","","","","","","","","","","","","",""};
  private int[] configuration = new int[21];
  private int one = 0;
  private int two = 0;

  public Board(String x) throws FileNotFoundException {
    Scanner kb = new Scanner(new File(x));
    while (kb.hasNext()) {
      String[] y = kb.next().split(",");
      configuration[Integer.parseInt(y[0])] = Integer.parseInt(y[1]);
    }
  }
  public int getBoardSize() { return BOARDSIZE; }
  public int getPlayerPosition() { return one; }
  public int getComputerPosition() { return two; }

  public void printBoard() {
    for (int i = 0; i < 21; i++) positions[i] = " ";
    if (one == two) positions[one] = "P,C";
    else { positions[one] = "P"; positions[two] = "C"; }
    System.out.println("#" + positions[0] + "#");
    System.out.println("#" + positions[1] + "#" + positions[2] + "#" + positions[3] + "#" + positions[4] + "#" + positions[5] + "#");
    System.out.println("#" + positions[6] + "#" + positions[7] + "#" + positions[8] + "#" + positions[9] + "#" + positions[10] + "#");
    System.out.println("#" + positions[11] + "#" + positions[12] + "#" + positions[13] + "#" + positions[14] + "#" + positions[15] + "#");
    System.out.println("#" + positions[16] + "#" + positions[17] + "#" + positions[18] + "#" + positions[19] + "#" + positions[20] + "#");
  }
  public void setPlayerPosition(int dice) {
    one += dice;
    if (one > 20) {
      System.out.println("Human wins!!");
      System.exit(0);
    }
    if (configuration[one] != 0) {
      one = configuration[one];
    }
  }
  public void setComputerPosition(int dice) {
    two += dice;
    if (two > 20) {
      System.out.println("Robot wins!!");
      System.exit(1);
    }
    if (configuration[two] != 0) {
      two = configuration[two];
    }
  }
}
