package project3;

import java.util.concurrent.ThreadLocalRandom;

public class Game {
  private static int roll() {
    return ThreadLocalRandom.current().nextInt(1, 7);
  }

  public static void main(String[] args) {
    if (args.length < 1) {
      System.err.println("usage: java project3.Game <file>");
      return;
    }
    Board board = new Board(args[0]);
    for (int round = 1; ; round++) {
      System.out.printf("%n=== Round %d ===%n", round);
      int p = roll();
      System.out.printf("Player throws %d%n", p);
      board.setPlayerPosition(p);
      int c = roll();
      System.out.printf("Computer throws %d%n", c);
      board.setComputerPosition(c);
      System.out.printf("Player: %d | Computer: %d%n", board.getPlayerPosition(), board.getComputerPosition());
      board.printBoard();
    }
  }
}
