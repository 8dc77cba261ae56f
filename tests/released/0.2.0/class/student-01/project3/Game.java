import java.io.IOException;
import java.util.Random;

public class Game {
    static int rollDice() {
        Random r = new Random();
        return r.nextInt(6) + 1;
    }

    public static void main(String[] args) throws IOException {
        System.out.println("*** CHUTES AND LADDERS *** first to the top wins ***");
        Board b = new Board("chutesandladders.csv");
        int round = 1;
        while (b.getPlayerPosition() < b.getBoardSize() && b.getComputerPosition() < b.getBoardSize()) {
            System.out.println("\nRound " + round);
            int dice = rollDice();
            System.out.println("The player rolls a " + dice);
            b.setPlayerPosition(dice);
            dice = rollDice();
            System.out.println("The computer rolls a " + dice);
            b.setComputerPosition(dice);
            System.out.println("The player is at index " + b.getPlayerPosition());
            System.out.println("The computer is at index " + b.getComputerPosition());
            b.printBoard();
            round++;
        }
    }
}
