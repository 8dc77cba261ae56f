import java.util.Random;

public class Game {
    private static final Random RNG = new Random();

    private static void report(String who, int expected, int actual) {
        if (actual > expected) {
            System.out.println(who + " used the ladder on tile " + expected);
        } else if (actual < expected) {
            System.out.println(who + " used the chute on tile " + expected);
        }
        System.out.println(who + " stands on tile " + actual);
    }

    public static void main(String[] args) throws Exception {
        Board board = new Board("configuration.txt");
        int p = 0;
        int c = 0;
        while (p < board.getBoardSize() && c < board.getBoardSize()) {
            int roll = RNG.nextInt(6) + 1;
            System.out.println("The player rolls " + roll);
            board.setPlayerPosition(roll);
            report("The player", p + roll, board.getPlayerPosition());
            p = board.getPlayerPosition();

            roll = RNG.nextInt(6) + 1;
            System.out.println("The computer rolls " + roll);
            board.setComputerPosition(roll);
            report("The computer", c + roll, board.getComputerPosition());
            c = board.getComputerPosition();

            board.printBoard();
            Thread.sleep(100);
        }
    }
}
