package cs112.chutes;

import java.io.FileNotFoundException;
import java.util.Random;

public class Game {
    public static void main(String[] args) throws FileNotFoundException {
        Random gen = new Random();
        Board board = new Board("src/cs112/chutes/setup.txt");
        boolean humanTurn = gen.nextBoolean();
        System.out.println("Tossing a coin... " + (humanTurn ? "HUMAN" : "CPU") + " starts.");
        while (board.getPlayerPosition() < board.getBoardSize() && board.getComputerPosition() < board.getBoardSize()) {
            int die = Math.abs(gen.nextInt()) % 6 + 1;
            if (humanTurn) {
                System.out.println("HUMAN rolls " + die);
                board.setPlayerPosition(die);
            } else {
                System.out.println("CPU rolls " + die);
                board.setComputerPosition(die);
            }
            System.out.println("HUMAN @ " + board.getPlayerPosition() + "   CPU @ " + board.getComputerPosition());
            board.printBoard();
            humanTurn = !humanTurn;
        }
    }
}
