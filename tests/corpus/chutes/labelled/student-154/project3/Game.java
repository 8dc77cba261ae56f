import java.util.Random;

public class Game {
    private static void report(String who, int expected, int actual) {
        if (actual > expected) System.out.println(who + " was carried up by a ladder!");
        if (actual < expected) System.out.println(who + " was dropped by a chute!");
        System.out.println(who + " location: " + actual);
    }

    public static void main(String[] args) {
        var board = new Board("cl.txt");
        var rnd = new Random();
        for (;;) {
            int roll = rnd.nextInt(6) + 1;
            int expected = board.getPlayerPosition() + roll;
            System.out.println("Player die: " + roll);
            board.setPlayerPosition(roll);
            report("Player", expected, board.getPlayerPosition());

            roll = rnd.nextInt(6) + 1;
            expected = board.getComputerPosition() + roll;
            System.out.println("Computer die: " + roll);
            board.setComputerPosition(roll);
            report("Computer", expected, board.getComputerPosition());
            board.printBoard();
        }
    }
}
