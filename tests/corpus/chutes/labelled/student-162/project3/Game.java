import java.util.Random;

public class Game {
    private static Random generator = new Random(112);

    public static void main(String[] args) {
        Board board = new Board("config.txt");
        boolean playing = true;
        while (playing) {
            int playerRoll = generator.nextInt(6) + 1;
            System.out.println("Roll for player: " + playerRoll);
            board.setPlayerPosition(playerRoll);
            int computerRoll = generator.nextInt(6) + 1;
            System.out.println("Roll for computer: " + computerRoll);
            board.setComputerPosition(computerRoll);
            System.out.println("Position of player: " + board.getPlayerPosition());
            System.out.println("Position of computer: " + board.getComputerPosition());
            board.printBoard();
        }
    }
}
