import java.io.*;

public class Game {
    public static void main(String[] args) throws FileNotFoundException {
        Board myObj = new Board("filename.txt");
        int max = 6;
        int min = 1;
        int range = max - min + 1;
        int playerTotal = 0;
        int computerTotal = 0;
        while (playerTotal < myObj.getBoardSize() && computerTotal < myObj.getBoardSize()) {
            int rand = (int) (Math.random() * range) + min;
            System.out.println("Player's dice: " + rand);
            playerTotal = playerTotal + rand;
            myObj.setPlayerPosition(playerTotal);
            playerTotal = myObj.getPlayerPosition();

            int rand2 = (int) (Math.random() * range) + min;
            System.out.println("Computer's dice: " + rand2);
            computerTotal = computerTotal + rand2;
            myObj.setComputerPosition(computerTotal);
            computerTotal = myObj.getComputerPosition();

            System.out.println("Player's position: " + playerTotal);
            System.out.println("Computer's position: " + computerTotal);
            myObj.printBoard();
        }
    }
}
