import java.util.concurrent.ThreadLocalRandom;

public class Game {
    public static void main(String[] args) {
        Board obj = new Board("snakes.txt");
        int chance = 0;
        do {
            System.out.println("Chance no. " + (++chance));
            int a = ThreadLocalRandom.current().nextInt(6) + 1;
            System.out.println("Player dice value : " + a);
            obj.setPlayerPosition(a);
            int b = ThreadLocalRandom.current().nextInt(6) + 1;
            System.out.println("Computer dice value : " + b);
            obj.setComputerPosition(b);
            System.out.println("Player current cell : " + obj.getPlayerPosition());
            System.out.println("Computer current cell : " + obj.getComputerPosition());
            obj.printBoard();
        } while (obj.getPlayerPosition() < Board.FINISH && obj.getComputerPosition() < Board.FINISH);
    }
}
