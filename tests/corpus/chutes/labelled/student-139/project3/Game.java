import java.util.Random;

public class Game {
    private static Random random = new Random();

    private static int rollDie() {
        return random.nextInt(6) + 1;
    }

    public static void main(String[] args) {
        Board board = new Board("gameboard.txt");
        while (board.getPlayerPosition() < board.getBoardSize() && board.getComputerPosition() < board.getBoardSize()) {
            System.out.println("Player rolls: " + rollDie());
            board.setPlayerPosition(rollDie());
            System.out.println("Computer rolls: " + rollDie());
            board.setComputerPosition(rollDie());
            System.out.println("Player space: " + board.getPlayerPosition());
            System.out.println("Computer space: " + board.getComputerPosition());
            board.printBoard();
        }
    }
}
