import java.io.IOException;
import java.util.Random;

public class Game {
    private Board board;
    private Random rng = new Random();

    public Game(String file) throws IOException {
        board = new Board(file);
    }

    private int roll() {
        return (int) (rng.nextDouble() * 6) + 1;
    }

    // if the piece is not where the die put it, it must have jumped
    private void report(String name, int expected, int actual) {
        if (actual > expected) {
            System.out.println(name + " climbed a ladder at " + expected + ".");
        }
        if (actual < expected) {
            System.out.println(name + " slid down a chute at " + expected + ".");
        }
        System.out.println(name + " ends the turn on square " + actual + ".");
        board.printBoard();
    }

    public void play() {
        while (true) {
            int die = roll();
            int expected = board.getPlayerPosition() + die;
            System.out.println("Player's turn. The die shows " + die + ".");
            board.setPlayerPosition(die);
            report("Player", expected, board.getPlayerPosition());

            die = roll();
            expected = board.getComputerPosition() + die;
            System.out.println("Computer's turn. The die shows " + die + ".");
            board.setComputerPosition(die);
            report("Computer", expected, board.getComputerPosition());
        }
    }

    public static void main(String[] args) throws IOException {
        new Game(args.length > 0 ? args[0] : "board100.txt").play();
    }
}
