import java.util.Random;

public class Game {
    public static void main(String[] args) {
        Board b = new Board("map.txt");
        Random dice = new Random(6); // 6 sided
        while (true) {
            int r = dice.nextInt(6) + 1;
            System.out.println("P rolls " + r);
            b.setPlayerPosition(r);
            r = dice.nextInt(6) + 1;
            System.out.println("C rolls " + r);
            b.setComputerPosition(r);
            System.out.println("P at " + b.getPlayerPosition() + ", C at " + b.getComputerPosition());
            b.printBoard();
        }
    }
}
