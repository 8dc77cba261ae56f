import java.io.IOException;
import java.util.Random;

public class Game {
    private final Board board;
    private final Random rng = new Random();

    Game() throws IOException {
        board = new Board("jumps.dat");
    }

    void play() {
        while (board.getPlayerPosition() < board.getBoardSize() && board.getComputerPosition() < board.getBoardSize()) {
            int from = board.getPlayerPosition();
            int d = rng.nextInt(1, 7);
            board.setPlayerPosition(d);
            System.out.println("Player rolled " + d + " and went from " + from + " to " + board.getPlayerPosition());
            from = board.getComputerPosition();
            d = rng.nextInt(1, 7);
            board.setComputerPosition(d);
            System.out.println("Computer rolled " + d + " and went from " + from + " to " + board.getComputerPosition());
            board.printBoard();
        }
    }

    public static void main(String[] args) throws IOException {
        new Game().play();
    }
}
