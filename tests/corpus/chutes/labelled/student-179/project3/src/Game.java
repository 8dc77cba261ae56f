import java.util.Random;

public class Game {
    public static void main(String[] args) {
        Board board = new Board("src" + java.io.File.separator + "config.txt");
        Random random = new Random();
        while (board.getPlayerPosition() < board.getBoardSize() && board.getComputerPosition() < board.getBoardSize()) {
            System.out.println("Player's turn");
            int roll = random.nextInt(1, 7);
            System.out.println("\tRolled: " + roll);
            board.setPlayerPosition(roll);
            System.out.println("\tPosition: " + board.getPlayerPosition());
            System.out.println("Computer's turn");
            roll = random.nextInt(1, 7);
            System.out.println("\tRolled: " + roll);
            board.setComputerPosition(roll);
            System.out.println("\tPosition: " + board.getComputerPosition());
            board.printBoard();
        }
    }
}
