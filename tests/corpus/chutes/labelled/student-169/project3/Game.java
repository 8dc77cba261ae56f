import java.util.Random;

public class Game {
    public static void main(String[] args) {
        Board board = new Board("chutesAndLadders.txt");
        Random rand = new Random();
        while (true) {
            int one = rand.nextInt(1, 6);
            int two = rand.nextInt(1, 6);
            System.out.println("Player rolled " + one + "!");
            board.setPlayerPosition(one);
            System.out.println("Computer rolled " + two + "!");
            board.setComputerPosition(two);
            System.out.println("Player moved to " + board.getPlayerPosition());
            System.out.println("Computer moved to " + board.getComputerPosition());
            board.printBoard();
        }
    }
}
