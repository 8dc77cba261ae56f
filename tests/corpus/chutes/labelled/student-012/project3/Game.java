import java.io.IOException;
import java.util.Random;

public class Game {
    public static void main(String[] args) throws IOException {
        Random randGen = new Random();
        Board userBoard = new Board("board.txt");
        int[] table = userBoard.getConfiguration();
        int userNum = 0;
        int compNum = 0;
        String winner;

        while (true) {
            int diceVal = randGen.nextInt(6) + 1;
            System.out.println("Player throws a " + diceVal);
            userNum += diceVal;
            if (userNum >= userBoard.getBoardSize()) {
                winner = "Player";
                break;
            }
            if (table[userNum] > userNum) {
                userNum = table[userNum];
                System.out.println("Player goes up a ladder");
            }
            else if (table[userNum] != 0) {
                userNum = table[userNum];
                System.out.println("Player goes down a chute");
            }
            userBoard.setPlayerPosition(userNum);

            diceVal = randGen.nextInt(6) + 1;
            System.out.println("Computer throws a " + diceVal);
            compNum += diceVal;
            if (compNum >= userBoard.getBoardSize()) {
                winner = "Computer";
                break;
            }
            if (table[compNum] > compNum) {
                compNum = table[compNum];
                System.out.println("Computer goes up a ladder");
            }
            else if (table[compNum] != 0) {
                compNum = table[compNum];
                System.out.println("Computer goes down a chute");
            }
            userBoard.setComputerPosition(compNum);

            System.out.println("Player is at " + userNum + " and Computer is at " + compNum);
            userBoard.printBoard();
            System.out.println();
        }
        System.out.println("And the winner is... " + winner + "!");
        System.out.println("Thanks for watching.");
    }
}
