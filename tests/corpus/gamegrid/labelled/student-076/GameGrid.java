import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        int[][] hidden = new int[10][10];
        int[][] shown = new int[10][10]; // what the player gets to see so they cant cheat
        Random random = new Random();
        Scanner scanner = new Scanner(System.in);
        LinkedList stack = new LinkedList();
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                hidden[i][j] = random.nextInt(2); // 0 or 1
            }
        }
        hidden[0][0] = 0;
        int iUserRow = 0;
        int iUserCol = 0;
        boolean gameOver = false;
        while (!gameOver) {
            System.out.println("Enter 'r' to go right or 'd' to go down");
            char letter = scanner.next().charAt(0);
            if (letter == 'r') {
                iUserCol++;
                if (hidden[iUserRow][iUserCol] == 1) {
                    System.out.println("You hit a wall, you lost!");
                    gameOver = true;
                } else if (iUserCol == 9) {
                    System.out.println("You reached the edge, you won!");
                    gameOver = true;
                }
                stack.push(iUserRow, iUserCol);
            } else if (letter == 'd') {
                iUserRow++;
                if (hidden[iUserRow][iUserCol] == 1) {
                    System.out.println("You hit a wall, you lost!");
                    gameOver = true;
                } else if (iUserRow == 9) {
                    System.out.println("You reached the edge, you won!");
                    gameOver = true;
                }
                stack.push(iUserRow, iUserCol);
            }
        }
        int moveCount = 0;
        while (stack.head != null) {
            Node item = stack.pop();
            shown[item.x][item.y] = 4;
            moveCount++;
        }
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == iUserRow && j == iUserCol) {
                    System.out.print(" X ");
                } else {
                    System.out.print(" " + shown[i][j] + " ");
                }
            }
            System.out.println();
        }
        System.out.println("Thanks for playing! Moves: ");
    }
}
