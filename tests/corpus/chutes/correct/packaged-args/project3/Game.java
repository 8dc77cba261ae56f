package project3;

import java.util.concurrent.ThreadLocalRandom;

public class Game {
    private static int die() {
        return ThreadLocalRandom.current().nextInt(1, 7);
    }

    public static void main(String[] args) {
        if (args.length < 1) {
            System.err.println("Usage: java project3.Game <board file>");
            return;
        }
        Board board = new Board(args[0]);
        for (int round = 1; ; round++) {
            System.out.println("=== Round " + round + " ===");
            int roll = die();
            System.out.printf("Player roll = %d%n", roll);
            board.setPlayerPosition(roll);
            roll = die();
            System.out.printf("Computer roll = %d%n", roll);
            board.setComputerPosition(roll);
            System.out.printf("Positions: P=%d, C=%d%n", board.getPlayerPosition(), board.getComputerPosition());
            board.printBoard();
        }
    }
}
