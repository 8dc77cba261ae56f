import java.util.Random;

public class Game {
    static Board board;
    static Random dice = new Random();

    static void playerTurn() {
        board.setPlayerPosition(6 - dice.nextInt(6));
        computerTurn();
    }

    static void computerTurn() {
        board.setComputerPosition(6 - dice.nextInt(6));
        board.printBoard();
        playerTurn(); // the base case is System.exit
    }

    public static void main(String[] args) throws Exception {
        board = new Board("level1.dat");
        board.printBoard();
        playerTurn();
    }
}
