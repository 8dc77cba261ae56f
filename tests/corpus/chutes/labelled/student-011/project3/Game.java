import java.util.Random;

public class Game {
    static Random gen = new Random();

    static int roll() {
        // return 5;  // for testing the first ladder
        return gen.nextInt(6) + 1;
    }

    public static void main(String[] args) {
        Board bd = new Board("input.txt");
        int loops = 0;
        while (bd.getPlayerPosition() < bd.getBoardSize() && bd.getComputerPosition() < bd.getBoardSize()) {
            if (Board.DEBUG) System.out.println("[dbg] loop " + loops++);
            int x = roll();
            System.out.println("Player dice: " + x);
            bd.setPlayerPosition(x);
            int y = roll();
            System.out.println("Computer dice: " + y);
            bd.setComputerPosition(y);
            System.out.println("P=" + bd.getPlayerPosition() + " C=" + bd.getComputerPosition());
            bd.printBoard();
        }
    }
}
