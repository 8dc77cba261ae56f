import java.util.Scanner;
import java.io.FileReader;

public class Board {
  static final int BOARD_SIZE = 25;
  String fileName;
  String[] positions = new String[BOARD_SIZE+1];
  int[] configuration = new int[BOARD_SIZE+1];
  int pPos, cPos;

  public Board(String fileName) {
    this.fileName = fileName;
    pPos = 0; cPos = 0;
    for (int x = 0; x <= BOARD_SIZE; x++) { positions[x] = ""; configuration[x] = -1; }
    positions[0] = "P,C";
    try {
      Scanner reader = new Scanner(new FileReader("ladders.txt"));
      while (reader.hasNextLine()) {
        String[] nums = reader.nextLine().split(",");
        configuration[Integer.parseInt(nums[0])] = Integer.parseInt(nums[1]);
      }
    }
    catch (Exception e) { System.out.println("Error"); }
  }

  public int getBoardSize() { return BOARD_SIZE; }
  public int getPlayerPosition() { return pPos; }
  public int getComputerPosition() { return cPos; }

  public void setPlayerPosition(int dice) {
    int old = pPos;
    pPos += dice;
    if (pPos >= BOARD_SIZE) {
      System.out.println("Congratulations, you beat the computer!");
      System.exit(0);
    }
    if (configuration[pPos] != -1) {
      System.out.println(configuration[pPos] > pPos ? "Yay! You found a ladder :)" : "Oh no! You found a chute :(");
      pPos = configuration[pPos];
    }
    positions[old] = "";
    positions[cPos] = "C";
    positions[pPos] = "P";
    if (pPos == cPos) positions[pPos] = "P,C";
  }

  public void setComputerPosition(int dice) {
    int old = cPos;
    cPos += dice;
    if (cPos >= BOARD_SIZE) {
      System.out.println("Sorry, the computer beat you!");
      System.exit(0);
    }
    if (configuration[cPos] != -1) {
      System.out.println(configuration[cPos] > cPos ? "The computer found a ladder" : "The computer found a chute");
      cPos = configuration[cPos];
    }
    positions[old] = "";
    positions[cPos] = "C";
    positions[pPos] = "P";
    if (pPos == cPos) positions[pPos] = "P,C";
  }

  public void printBoard() {
    System.out.println("(0 " + positions[0] + ")");
    int count = 0;
    for (int x = 1; x <= BOARD_SIZE; x++) {
      System.out.print("(" + x + " " + positions[x] + ") ");
      count++;
      if (count == 5) { System.out.println(); count = 0; }
    }
  }
}
