import java.util.Random;

public class Game {
    public static void main(String[] args) {
        Board b = new Board("config.txt");
        Random r = new Random();
        for (int round = 1; ; round++) {
            System.out.println("\n--- Round " + round + " ---");
            int p = r.nextInt(6) + 1;
            int c = r.nextInt(6) + 1;
            System.out.println("Dice: player " + p + ", computer " + c);
            b.setPlayerPosition(p);
            b.setComputerPosition(c);
            System.out.println("Squares: player " + b.getPlayerPosition() + ", computer " + b.getComputerPosition());
            b.printBoard();
        }
    }
}
