import java.util.Random;

public class Game {
    public static void main(String[] args) throws Exception {
        if (args.length != 1) {
            System.out.println("usage: java Game <board file>");
            return;
        }
        Board b = new Board(args[0]);
        Random g = new Random(System.nanoTime());
        while (Math.max(b.getPlayerPosition(), b.getComputerPosition()) < b.getBoardSize()) {
            int r = g.nextInt(6) + 1;
            System.out.println("Player is on " + b.getPlayerPosition() + " and rolls " + r + ".");
            b.setPlayerPosition(r);
            System.out.println("Player stops at " + b.getPlayerPosition() + ".");
            r = g.nextInt(6) + 1;
            System.out.println("Computer is on " + b.getComputerPosition() + " and rolls " + r + ".");
            b.setComputerPosition(r);
            System.out.println("Computer stops at " + b.getComputerPosition() + ".");
            b.printBoard();
        }
    }
}
