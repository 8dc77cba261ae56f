import java.util.Random;

public class Game {
    public static void main(String[] args) {
        Board board = new Board("config.txt");
        Random random = new Random();
        int min = 1, max = 6;
        while (true) {
            int roll = random.nextInt(max - min + 1) + min;
            System.out.println("Player's roll: " + roll);
            board.setPlayerPosition(roll);
            if (board.getPlayerPosition() >= board.getBoardSize()) {
                System.out.println("Player is the winner");
                break;
            }
            roll = random.nextInt(max - min + 1) + min;
            System.out.println("Computer's roll: " + roll);
            board.setComputerPosition(roll);
            if (board.getComputerPosition() >= board.getBoardSize()) {
                System.out.println("Computer is the winner");
                break;
            }
            System.out.println("Player is on " + board.getPlayerPosition() + ". Computer is on " + board.getComputerPosition() + ".");
            board.printBoard();
        }
    }
}
