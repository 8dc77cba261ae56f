import java.util.*;
public class Game {
    public static void main(String[] args) throws Exception {
        Board x = new Board("numbers.txt");
        Random r = new Random();
        while (true) {
            x.setPlayerPosition(r.nextInt(6) + 1);
            x.setComputerPosition(r.nextInt(6) + 1);
            System.out.println("player is on " + x.getPlayerPosition());
            System.out.println("computer is on " + x.getComputerPosition());
            x.printBoard();
        }
    }
}
