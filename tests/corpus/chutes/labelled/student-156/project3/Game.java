import java.util.Random;

public class Game {
    public static void main(String[] args) throws Exception {
        Board board = new Board("config.txt");
        Random r = new Random();
        while (board.getPlayerPosition() < board.getBoardSize()) {
            int dice = r.nextInt(6) + 1;
            System.out.println("Player rolled: " + dice);
            board.setPlayerPosition(dice);
            System.out.println("Player is at: " + board.getPlayerPosition());
            board.printBoard();
        }
    }
}
