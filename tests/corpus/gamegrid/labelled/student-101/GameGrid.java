import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid {
    public void run() {
        SecureRandom randomNumbers = new SecureRandom();
        Scanner input = new Scanner(System.in);
        int[][] gameBoard = new int[10][10];
        int counter = 0;
        int iUserRow = 0;
        int iUserCol = 0;
        boolean keepGoing = true;
        for (int row = 0; row < gameBoard.length; row++) {
            for (int col = 0; col < gameBoard[row].length; col++) {
                int face = 1 + randomNumbers.nextInt(100);
                if (face <= 20) gameBoard[row][col] = 1;
            }
        }
        gameBoard[0][0] = 0;
        while (keepGoing) {
            System.out.printf("%nDirection? d for down r for right: ");
            char direction = input.next().charAt(0);
            if (direction == 'd') {
                iUserRow++;
                counter++;
                gameBoard[iUserRow][iUserCol] = 3; // dont need a list if I do it here
            }
            if (direction == 'r') {
                iUserCol++;
                counter++;
                gameBoard[iUserRow][iUserCol] = 3;
            }
            if (gameBoard[iUserRow][iUserCol] == 1) {
                System.out.printf("You hit a wall and failed.%n");
                keepGoing = false;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.printf("You won the game.%n");
                keepGoing = false;
            }
        }
        for (int row = 0; row < gameBoard.length; row++) {
            for (int col = 0; col < gameBoard[row].length; col++) {
                if (row == iUserRow && col == iUserCol) System.out.printf("X ");
                else System.out.printf("%d ", gameBoard[row][col]);
            }
            System.out.printf("%n");
        }
        System.out.printf("Moves made: %d%n", counter);
    }
}
