import java.security.SecureRandom;

public class Game {

    private static final SecureRandom RANDOM = new SecureRandom();

    public static void main(String[] args) {
        Board board = new Board(args.length > 0 ? args[0] : "boards/big.csv");
        int round = 0;
        do {
            round++;
            int p = 1 + RANDOM.nextInt(6);
            int c = 1 + RANDOM.nextInt(6);
            System.out.printf("%nRound %d | Player die: %d | Computer die: %d%n", round, p, c);
            board.setPlayerPosition(p);
            board.setComputerPosition(c);
            board.printBoard();
            System.out.printf("Player %d/%d, Computer %d/%d%n", board.getPlayerPosition(), board.getBoardSize(),
                    board.getComputerPosition(), board.getBoardSize());
        } while (Math.max(board.getPlayerPosition(), board.getComputerPosition()) < board.getBoardSize());
    }
}
