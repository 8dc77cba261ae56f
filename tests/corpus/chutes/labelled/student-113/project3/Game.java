import java.util.Random;

public class Game {
    public static void main(String[] args) {
        Board b = new Board("chutesladders.txt");
        Random random = new Random();
        int turn = 1;
        while (b.getPlayerPosition() < b.getBoardSize() && b.getComputerPosition() < b.getBoardSize()) {
            System.out.println("Turn #" + turn++);
            int one = random.nextInt(6) + 1;
            System.out.println("Player Dice = " + one);
            b.setPlayerPosition(one);
            int two = random.nextInt(6) + 1;
            System.out.println("Computer Dice = " + two);
            b.setComputerPosition(two);
            System.out.println("Player Position = " + b.getPlayerPosition());
            System.out.println("Computer Position = " + b.getComputerPosition());
            b.printBoard();
        }
    }
}
