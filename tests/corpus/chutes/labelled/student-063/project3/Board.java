import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class Board {
  private static final int LAST = 36;
  private final String[] positions = new String[LAST + 1];
  private final int[] configuration = new int[LAST + 1];
  private int you;
  private int me; // the computer talks like it is a person

  public Board(String file) throws IOException {
    String[] bits = Files.readString(Path.of(file)).replaceAll("\\s", "").split(",");
    for (int i = 0; i + 1 < bits.length; i += 2) {
      configuration[Integer.parseInt(bits[i])] = Integer.parseInt(bits[i + 1]);
    }
    update();
  }

  void update() {
    for (int i = 0; i <= LAST; i++) {
      positions[i] = i == you && i == me ? "<P,C>" : i == you ? "<P>" : i == me ? "<C>" : "";
    }
  }

  public int getBoardSize() { return LAST; }

  public int getPlayerPosition() { return you; }

  public int getComputerPosition() { return me; }

  public void setPlayerPosition(int dice) {
    you += dice;
    if (you > LAST) {
      System.out.println("Aw man, you win. I want a rematch.");
      System.exit(0);
    }
    int to = configuration[you];
    if (to == 0) {
      System.out.println("No chute or ladder for you this time.");
    } else if (to > you) {
      System.out.println("Hey, no fair, you got a ladder up to " + to + ".");
      you = to;
    } else {
      System.out.println("Ha! You fell down a chute to " + to + ".");
      you = to;
    }
    update();
  }

  public void setComputerPosition(int dice) {
    me += dice;
    if (me > LAST) {
      System.out.println("I win! You never had a chance.");
      System.exit(0);
    }
    int to = configuration[me];
    if (to == 0) {
      System.out.println("No chute or ladder for me this time.");
    } else if (to > me) {
      System.out.println("See you later, I got a ladder up to " + to + ".");
      me = to;
    } else {
      System.out.println("Ouch. I fell down a chute to " + to + ".");
      me = to;
    }
    update();
  }

  public void printBoard() {
    StringBuilder sb = new StringBuilder();
    for (int i = 0; i <= LAST; i++) {
      String cell = "" + i;
      if (configuration[i] > i) cell += "(L" + configuration[i] + ")";
      else if (configuration[i] != 0) cell += "(C" + configuration[i] + ")";
      cell += positions[i];
      while (cell.length() < 11) cell += " ";
      sb.append(cell);
      if (i % 6 == 0) sb.append("\n");
    }
    System.out.println(sb);
    System.out.println("(L#) ladder to #   (C#) chute to #   <P> you   <C> me");
  }
}
