import java.security.SecureRandom;

public class Game {
    private static final SecureRandom RNG = new SecureRandom();

    public static void main(String[] args) {
        Board board = new Board("chutes.txt");
        do {
            int die = 1 + RNG.nextInt(6);
            System.out.println("Player rolls " + die);
            board.setPlayerPosition(die);
            die = 1 + RNG.nextInt(6);
            System.out.println("Computer rolls " + die);
            board.setComputerPosition(die);
            System.out.printf("Player @ %d | Computer @ %d%n", board.getPlayerPosition(), board.getComputerPosition());
            board.printBoard();
        } while (true);
    }
}
