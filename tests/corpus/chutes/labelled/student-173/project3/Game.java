import java.util.Random;

public final class Game {
    private static final int SIDES = 6;
    private static final String FILE = "boardConfig.txt";

    private Game() { }

    public static void main(final String[] theArgs) throws Exception {
        final Board board = new Board(FILE);
        final Random rand = new Random();
        while (true) {
            final int p = rand.nextInt(SIDES) + 1;
            System.out.println("A " + p + " is rolled by the player.");
            board.setPlayerPosition(p);
            final int c = rand.nextInt(SIDES) + 1;
            System.out.println("A " + c + " is rolled by the computer.");
            board.setComputerPosition(c);
            System.out.println("Space " + board.getPlayerPosition() + " holds the player.");
            System.out.println("Space " + board.getComputerPosition() + " holds the computer.");
            board.printBoard();
        }
    }
}
