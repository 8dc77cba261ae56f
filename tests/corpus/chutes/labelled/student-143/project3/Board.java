import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;

/** A snaking board, drawn from the top down. */
public class Board {
  public static final int SQUARES = 100;
  private final String[] cells = new String[SQUARES + 1];
  private final int[] goesTo = new int[SQUARES + 1];
  private int human;
  private int cpu;

  public Board(String path) throws IOException {
    for (int i = 0; i <= SQUARES; i++) {
      goesTo[i] = i;
    }
    try (BufferedReader br = new BufferedReader(new FileReader(path))) {
      String line;
      while ((line = br.readLine()) != null) {
        if (line.isBlank()) continue;
        String[] t = line.trim().split(",");
        goesTo[Integer.parseInt(t[0])] = Integer.parseInt(t[1]);
      }
    }
    mark();
  }

  private void mark() {
    for (int i = 0; i <= SQUARES; i++) {
      if (i == human && i == cpu) cells[i] = "P,C";
      else if (i == human) cells[i] = "P";
      else if (i == cpu) cells[i] = "C";
      else cells[i] = "";
    }
  }

  public int getBoardSize() { return SQUARES; }
  public int getPlayerPosition() { return human; }
  public int getComputerPosition() { return cpu; }

  public void setPlayerPosition(int dice) {
    human += dice;
    if (human >= SQUARES) {
      System.out.println("Congratulations, you beat the CPU!");
      System.exit(0);
    }
    if (goesTo[human] > human) System.out.println("Nice! You found a ladder to " + goesTo[human] + ".");
    if (goesTo[human] < human) System.out.println("Ouch! You hit a chute to " + goesTo[human] + ".");
    human = goesTo[human];
    mark();
  }

  public void setComputerPosition(int dice) {
    cpu += dice;
    if (cpu >= SQUARES) {
      System.out.println("Sorry, the CPU beat you.");
      System.exit(0);
    }
    if (goesTo[cpu] > cpu) System.out.println("The CPU found a ladder to " + goesTo[cpu] + ".");
    if (goesTo[cpu] < cpu) System.out.println("The CPU hit a chute to " + goesTo[cpu] + ".");
    cpu = goesTo[cpu];
    mark();
  }

  public void printBoard() {
    for (int row = 9; row >= 0; row--) {
      for (int k = 0; k < 10; k++) {
        int n = row % 2 == 0 ? row * 10 + k + 1 : row * 10 + 10 - k;
        System.out.printf("|%4s ", cells[n].isEmpty() ? "" + n : cells[n]);
      }
      System.out.println("|");
    }
    System.out.println("Start: " + cells[0] + "\n");
  }
}
