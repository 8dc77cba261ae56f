import java.io.IOException;
import java.util.Random;

public class Game {
    public static final String FILE = "ladders.txt";
    private static Random random = new Random();

    private static int roll() {
        return random.nextInt(1, 7);
    }

    public static void main(String[] args) throws IOException {
        Board board = new Board(FILE);
        while (board.getPlayerPosition() <= board.getBoardSize() && board.getComputerPosition() <= board.getBoardSize()) {
            int a = roll();
            int b = roll();
            System.out.println("Player rolls " + a + ", computer rolls " + b);
            board.setPlayerPosition(a);
            board.setComputerPosition(b);
            board.printBoard();
            System.out.println("Player at " + board.getPlayerPosition() + ", computer at " + board.getComputerPosition());
        }
    }
}
