import java.util.*;

public class Game {
    public static void main(String args[]) {
        Board b1 = new Board("test100.txt");
        Random r = new Random();
        int ppos = 0, cpos = 0;
        while (ppos < b1.getBoardSize() && cpos < b1.getBoardSize()) {
            int pdice = Math.abs(r.nextInt()) % 6 + 1;
            int cdice = Math.abs(r.nextInt()) % 6 + 1;
            System.out.println("Dice for player: " + pdice);
            System.out.println("Dice for computer: " + cdice);
            b1.setPlayerPosition(pdice);
            b1.setComputerPosition(cdice);
            ppos = b1.getPlayerPosition();
            cpos = b1.getComputerPosition();
            System.out.println("Position of player: " + ppos);
            System.out.println("Position of computer: " + cpos);
            b1.printBoard();
        }
    }
}
