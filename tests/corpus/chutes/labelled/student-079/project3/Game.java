import java.util.Random;

public class Game {
    public static void main(String[] args) {
        Board b1 = new Board("file.txt");
        Random dice = new Random();
        while (b1.getPlayerPosition() < b1.getBoardSize()) {
            int x = dice.nextInt(6) + 1;
            int y = dice.nextInt(6) + 1;
            System.out.println("player roll " + x);
            b1.setPlayerPosition(x);
            System.out.println("computer roll " + y);
            b1.setComputerPosition(y);
            System.out.println("player position " + b1.getPlayerPosition());
            System.out.println("computer position " + b1.getComputerPosition());
            b1.printBoard();
        }
    }
}
