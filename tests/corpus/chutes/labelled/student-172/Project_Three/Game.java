import java.util.Random;

public class Game {
    public static void main(String[] args) throws Exception {
        Board b = new Board("config.txt");
        Random ran = new Random();
        b.printBoard();
        while (b.getPlayerPosition() <= b.getBoardSize()) {
            int total = ran.nextInt(6) + 1 + ran.nextInt(6) + 1;
            System.out.println("Player rolled " + total);
            b.setPlayerPosition(total);
            total = ran.nextInt(6) + 1 + ran.nextInt(6) + 1;
            System.out.println("Computer rolled " + total);
            b.setComputerPosition(total);
            System.out.println("Player is at " + b.getPlayerPosition() + ", computer is at " + b.getComputerPosition() + "\n");
        }
    }
}
