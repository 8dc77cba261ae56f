import java.util.Scanner;
import java.io.File;

/**
 * Board
 * @version 3
 */
public class Board {
  private static final int SIZE = 100;
  private String[] positions;
  private int[] configuration;
  private int playerPos, compPos;

  public Board(String file) {
    positions = new String[SIZE];
    configuration = new int[SIZE];
    for (int i = 0; i < SIZE; i++) positions[i] = " ";
    positions[0] = "P,C";
    try {
      Scanner sc = new Scanner(new File(file));
      sc.useDelimiter("[,\\s]+");
      while (sc.hasNextInt()) {
        int index = sc.nextInt();
        configuration[index] = sc.nextInt();
      }
    } catch (Exception e) { e.printStackTrace(); }
  }
  /** gets the size */
  public int getBoardSize() { return SIZE; }
  /** gets the player */
  public int getPlayerPosition() { return playerPos; }
  /** gets the computer */
  public int getComputerPosition() { return compPos; }

  public void printBoard() {
    for (int row = 0; row < SIZE / 10; row++) {
      for (int col = 0; col < 10; col++) {
        System.out.print("[" + positions[row * 10 + col] + "]");
      }
      System.out.println("");
    }
  }
  public void setPlayerPosition(int dice) {
    if (playerPos + dice > SIZE) {
      System.out.println("The player has won the game.");
      System.exit(0);
    } else {
      positions[playerPos] = " ";
      playerPos = playerPos + dice;
      if (configuration[playerPos] != 0) {
        String what = "chute";
        if (configuration[playerPos] > playerPos) what = "ladder";
        playerPos = configuration[playerPos];
        System.out.println("The player has hit a " + what + ".");
      }
      positions[compPos] = "C";
      positions[playerPos] = "P";
      if (playerPos == compPos) positions[playerPos] = "P,C";
    }
  }
  public void setComputerPosition(int dice) {
    if (compPos + dice > SIZE) {
      System.out.println("The computer has won the game.");
      System.exit(0);
    } else {
      positions[compPos] = " ";
      compPos = compPos + dice;
      if (configuration[compPos] != 0) {
        String what = "chute";
        if (configuration[compPos] > compPos) what = "ladder";
        compPos = configuration[compPos];
        System.out.println("The computer has hit a " + what + ".");
      }
      positions[compPos] = "C";
      positions[playerPos] = "P";
      if (playerPos == compPos) positions[playerPos] = "P,C";
    }
  }
}
