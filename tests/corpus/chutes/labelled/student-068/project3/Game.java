import java.util.Random;

public class Game {
    public static void main(String[] args) throws java.io.IOException {
        Random rnd = new Random(6); // 6 sides
        Board bd = new Board("cl.txt");
        bd.printBoard();
        while (bd.getPlayerPosition() <= bd.getBoardSize() && bd.getComputerPosition() <= bd.getBoardSize()) {
            int d = rnd.nextInt(6) + 1;
            System.out.println("player rolls " + d);
            bd.setPlayerPosition(d);
            System.out.println("  player now at " + bd.getPlayerPosition());

            d = rnd.nextInt(6) + 1;
            System.out.println("comp rolls " + d);
            bd.setComputerPosition(d);
            System.out.println("  comp now at " + bd.getComputerPosition());
        }
        bd.printBoard();
    }
}
