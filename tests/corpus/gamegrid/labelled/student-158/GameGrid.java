import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();
        int[][] gameGrid = new int[10][10];
        int iWallChance = 2;
        for (int row = 0; row < 10; row++) {
            for (int col = 0; col < 10; col++) {
                if (random.nextInt(11) < iWallChance) {
                    gameGrid[row][col] = 1;
                }
            }
        }
        gameGrid[0][0] = 0;

        int iUserRow = 0;
        int iUserCol = 0;
        boolean gameOver = false;
        LinkedList visited = new LinkedList();
        visited.addHeadNode(0, 0);

        while (!gameOver) {
            System.out.print("Enter R for right or D for down: ");
            char c = keyboard.next().toUpperCase().charAt(0);
            if (c == 'R') {
                iUserCol += 1;
            } else if (c == 'D') {
                iUserRow += 1;
            } else {
                continue;
            }
            visited.addHeadNode(iUserRow, iUserCol);
            if (gameGrid[iUserRow][iUserCol] == 1) {
                System.out.println("Oh no, a wall! You have lost.");
                gameOver = true;
            } else if (iUserRow == 9 && iUserCol == 9) {
                System.out.println("You have won the game!");
                gameOver = true;
            }
        }

        int numMoves = 0;
        while (visited.headNode != null) {
            Node spot = visited.removeHeadNode();
            gameGrid[spot.xPosition][spot.yPosition] = 3;
            numMoves++;
        }
        for (int row = 0; row < 10; row++) {
            for (int col = 0; col < 10; col++) {
                System.out.print((row == iUserRow && col == iUserCol ? "X" : gameGrid[row][col]) + " ");
            }
            System.out.println();
        }
        System.out.println("Moves made: " + numMoves);
    }
}
