package project3;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

/** The board and both tokens. */
public class Board {
  private static final int BOARD_SIZE = 100;
  private static final int WIDTH = 10;
  private final String[] cells = new String[BOARD_SIZE + 1];
  private final int[] warp = new int[BOARD_SIZE + 1];
  private int playerIndex;
  private int computerIndex;

  public Board(String path) {
    Arrays.fill(warp, -1);
    try {
      for (String line : Files.readAllLines(Paths.get(path))) {
        if (line.isBlank()) continue;
        String[] pair = line.trim().split(",");
        warp[Integer.parseInt(pair[0])] = Integer.parseInt(pair[1]);
      }
    } catch (IOException e) {
      throw new IllegalArgumentException("bad board file: " + path);
    }
    refresh();
  }

  public int getBoardSize() { return BOARD_SIZE; }

  public int getPlayerPosition() { return playerIndex; }

  public int getComputerPosition() { return computerIndex; }

  public void setPlayerPosition(int dice) {
    playerIndex = advance("Player", playerIndex + dice);
    refresh();
  }

  public void setComputerPosition(int dice) {
    computerIndex = advance("Computer", computerIndex + dice);
    refresh();
  }

  private int advance(String who, int square) {
    if (square > BOARD_SIZE) {
      System.out.printf("*** %s is the winner ***%n", who);
      System.exit(0);
    }
    if (warp[square] < 0) return square;
    System.out.printf("  %s takes a %s from %d to %d%n", who, warp[square] > square ? "ladder" : "chute", square, warp[square]);
    return warp[square];
  }

  private void refresh() {
    Arrays.fill(cells, "");
    cells[playerIndex] = "P";
    cells[computerIndex] += cells[computerIndex].isEmpty() ? "C" : ",C";
  }

  public void printBoard() {
    for (int row = BOARD_SIZE / WIDTH - 1; row >= 0; row--) {
      StringBuilder sb = new StringBuilder("|");
      for (int col = 0; col < WIDTH; col++) {
        int n = row * WIDTH + (row % 2 == 0 ? col + 1 : WIDTH - col);
        sb.append(String.format("%4s |", cells[n].isEmpty() ? String.valueOf(n) : cells[n]));
      }
      System.out.println(sb);
    }
    System.out.printf("|%4s |%n", cells[0].isEmpty() ? "0" : cells[0]);
  }
}
