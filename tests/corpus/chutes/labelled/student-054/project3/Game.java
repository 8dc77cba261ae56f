import java.io.IOException;
import java.security.SecureRandom;

public class Game {
    static SecureRandom r = new SecureRandom();
    static int pd, cd;

    static void rollBoth() {
        pd = 1 + r.nextInt(6);
        cd = 1 + r.nextInt(6);
        System.out.println("dice: P=" + pd + " C=" + cd);
    }

    static void moveBoth() {
        Board.setPlayerPosition(pd);
        Board.setComputerPosition(cd);
        System.out.println("squares: P=" + Board.getPlayerPosition() + " C=" + Board.getComputerPosition());
    }

    public static void main(String[] args) throws IOException {
        new Board("input.txt");
        while (Board.P < Board.N && Board.C < Board.N) {
            rollBoth();
            moveBoth();
            Board.printBoard();
            System.out.println();
        }
    }
}
