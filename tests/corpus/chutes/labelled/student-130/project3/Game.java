import java.util.Random;

public class Game {
    public static void main(String[] args) {
        Random rand = new Random();
        Board board = new Board("config100.txt");
        while (board.getPlayerPosition() < board.getBoardSize()) {
            int u = rand.nextInt(6) + 1, c = rand.nextInt(6) + 1;
            System.out.println("User rolled a " + u + ", Computer rolled a " + c);
            board.setPlayerPosition(u);
            board.setComputerPosition(c);
            board.printBoard();
        }
    }
}
