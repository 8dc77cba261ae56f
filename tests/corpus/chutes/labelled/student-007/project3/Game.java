import java.util.concurrent.ThreadLocalRandom;

public class Game {
    public static void main(String[] args) {
        Board b = new Board("data/map.csv");
        int t = 0;
        while (b.getPlayerPosition() < Board.N && b.getComputerPosition() < Board.N) {
            int r = ThreadLocalRandom.current().nextInt(6) + 1;
            if (t % 2 == 0) {
                System.out.println("player roll = " + r);
                b.setPlayerPosition(r);
            } else {
                System.out.println("computer roll = " + r);
                b.setComputerPosition(r);
                System.out.println("player pos = " + b.getPlayerPosition() + "; computer pos = " + b.getComputerPosition());
                b.printBoard();
            }
            t++;
        }
    }
}
