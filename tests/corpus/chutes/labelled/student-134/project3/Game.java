import java.io.FileNotFoundException;
import java.util.Random;

public class Game {
    public static void main(String[] args) {
        try {
            Board board = new Board("myboard.txt");
            Random randGen = new Random();
            while (board.getPlayerPosition() < board.getBoardSize() && board.getComputerPosition() < board.getBoardSize()) {
                int userRoll = randGen.nextInt(6) + 1;
                System.out.println("You have rolled a " + userRoll + ".");
                board.setPlayerPosition(userRoll);
                int oppRoll = randGen.nextInt(6) + 1;
                System.out.println("Your opponent has rolled a " + oppRoll + ".");
                board.setComputerPosition(oppRoll);
                System.out.println("You are on square " + board.getPlayerPosition() + ".");
                System.out.println("Your opponent is on square " + board.getComputerPosition() + ".");
                board.printBoard();
            }
        }
        catch (FileNotFoundException excpt) {
            System.out.println("The board file is missing.");
        }
    }
}
