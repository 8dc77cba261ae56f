import java.io.File;
import java.util.Scanner;

public class Board {
  private final int SPACES = 100;
  private String[] positions;
  private int[] configuration;
  private int human = 0;
  private int comp = 0;

  public Board(String configFile) {
    positions = new String[SPACES + 1];
    configuration = new int[SPACES + 1];
    positions[0] = "P,C";

    // part 2
    Scanner reader = new Scanner(new File(configFile));
    while (reader.hasNextLine()) {
      String[] nums = reader.nextLine().split(",");
      configuration[Integer.parseInt(nums[0])] = Integer.parseInt(nums[1]);
    }
    reader.close();
  }

  public int getBoardSize() { return SPACES; }
  public int getPlayerPosition() { return human; }
  public int getComputerPosition() { return comp; }

  public void setPlayerPosition(int dice) {
    positions[human] = null;
    human = human + dice;
    if (human > SPACES) {
      System.out.println("Congratulations, the player has won");
      System.exit(0);
    }
    if (configuration[human] != 0) {
      System.out.println("Player found a " + (configuration[human] > human ? "ladder" : "chute"));
      human = configuration[human];
    }
    positions[human] = human == comp ? "P,C" : "P";
  }

  public void setComputerPosition(int dice) {
    positions[comp] = null;
    comp = comp + dice;
    if (comp > SPACES) {
      System.out.println("Sorry, the computer has won");
      System.exit(0);
    }
    if (configuration[comp] != 0) {
      System.out.println("Computer found a " + (configuration[comp] > comp ? "ladder" : "chute"));
      comp = configuration[comp];
    }
    positions[comp] = human == comp ? "P,C" : "C";
  }

  public void printBoard() {
    for (int i = 0; i < positions.length; i++) {
      System.out.print(positions[i] == null ? " . " : " " + positions[i] + " ");
      if (i % 20 == 0) System.out.println();
    }
  }
}
