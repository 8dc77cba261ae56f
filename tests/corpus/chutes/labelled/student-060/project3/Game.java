import java.io.FileNotFoundException;
import java.util.Random;

public class Game {
    public static void main(String[] args) throws FileNotFoundException {
        Board instanceOfBoard = new Board("myconfig.txt");
        int playersCurrentPosition = 0;
        int computersCurrentPosition = 0;
        while (playersCurrentPosition < instanceOfBoard.getBoardSize() && computersCurrentPosition < instanceOfBoard.getBoardSize()) {
            Random random1 = new Random();
            int result1 = Math.abs(random1.nextInt()) % 6 + 1;
            System.out.println("The result of rolling the dice for the player is " + result1);
            instanceOfBoard.setPlayerPosition(result1);
            Random random2 = new Random();
            int result2 = Math.abs(random2.nextInt()) % 6 + 1;
            System.out.println("The result of rolling the dice for the computer is " + result2);
            instanceOfBoard.setComputerPosition(result2);
            playersCurrentPosition = instanceOfBoard.getPlayerPosition();
            computersCurrentPosition = instanceOfBoard.getComputerPosition();
            System.out.println("The updated positions of the player and the computer are " + playersCurrentPosition + " and " + computersCurrentPosition);
            instanceOfBoard.printBoard();
        }
    }
}
