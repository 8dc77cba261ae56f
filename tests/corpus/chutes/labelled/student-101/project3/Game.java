import java.util.Random;

public class Game {
    public static void main(String[] args) {
        Board board = new Board("config.txt");
        Random rand = new Random();
        while (board.getPlayerPosition() < board.getBoardSize() && board.getComputerPosition() < board.getBoardSize()) {
            int roll = rand.nextInt(6) + 1;
            System.out.println("Player rolled a " + roll);
            board.setPlayerPosition(roll);
            roll = rand.nextInt(6) + 1;
            System.out.println("Computer rolled a " + roll);
            board.setComputerPosition(roll);
            System.out.println("Player is at " + board.getPlayerPosition() + ", computer is at " + board.getComputerPosition());
            board.printBoard();
            System.out.println();
        }
    }
}
