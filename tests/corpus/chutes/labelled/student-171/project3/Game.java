import java.security.SecureRandom;

public class Game {
    public static void main(String[] args) {
        SecureRandom sr = new SecureRandom();
        Board board = new Board("config100.txt");
        for (int t = 0; true; t++) {
            int roll = sr.nextInt(6) + 1;
            if (t % 2 == 0) {
                System.out.println("Player rolls a " + roll);
                board.setPlayerPosition(roll);
            } else {
                System.out.println("Bot rolls a " + roll);
                board.setComputerPosition(roll);
                System.out.println("Player " + board.getPlayerPosition() + " vs Bot " + board.getComputerPosition());
                board.printBoard();
            }
        }
    }
}
