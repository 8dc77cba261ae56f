import java.security.SecureRandom;

public class Game {
    private static final SecureRandom DIE = new SecureRandom();

    public static void main(String... args) {
        final Board board = new Board("config.txt");
        while (board.getPlayerPosition() < board.getBoardSize() && board.getComputerPosition() < board.getBoardSize()) {
            int[] rolls = new int[2];
            for (int i = 0; i < rolls.length; i++) rolls[i] = DIE.nextInt(6) + 1;
            System.out.println("[PLAYER] rolled " + rolls[0]);
            board.setPlayerPosition(rolls[0]);
            System.out.println("[PLAYER] position " + board.getPlayerPosition());
            System.out.println("[COMPUTER] rolled " + rolls[1]);
            board.setComputerPosition(rolls[1]);
            System.out.println("[COMPUTER] position " + board.getComputerPosition());
            board.printBoard();
        }
    }
}
