import java.io.FileNotFoundException;
import java.util.Random;

public class Game {
    public static void main(String[] args) throws FileNotFoundException {
        Board board = new Board("board100.txt");
        Random rng = new Random();

        // <= because you have to go PAST the last square
        for (int round = 1; Math.max(board.getPlayerPosition(), board.getComputerPosition()) <= board.getBoardSize(); round++) {
            System.out.println("\n---- Round " + round + " ----");

            int roll = rng.nextInt(1, 7);
            System.out.println("Player rolls " + roll);
            board.setPlayerPosition(roll);

            roll = rng.nextInt(1, 7);
            System.out.println("Computer rolls " + roll);
            board.setComputerPosition(roll);

            System.out.println("Standings: Player " + board.getPlayerPosition() + ", Computer " + board.getComputerPosition());
            board.printBoard();
        }
    }
}
