import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        int[][] board = new int[10][10];
        Random ran = new Random();
        Scanner key = new Scanner(System.in);
        LinkedList list = new LinkedList();
        int iWallChance = 3;
        int moves = 0;
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                board[i][j] = (ran.nextInt(10) < iWallChance) ? 1 : 0;
            }
        }
        board[0][0] = 0;
        int iUserRow = 0;
        int iUserCol = 0;
        boolean loop = true;
        while (loop) {
            System.out.print("Do you go Down or Right? ");
            String go = key.next();
            if (go.equalsIgnoreCase("down")) {
                iUserRow++;
            } else if (go.equalsIgnoreCase("right")) {
                iUserCol++;
            } else {
                System.out.println("Not a direction");
                continue;
            }
            moves++;
            list.addHeadNode(iUserRow, iUserCol);
            if (board[iUserRow][iUserCol] == '1') {
                System.out.println("You failed, there is a wall there");
                loop = false;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("You have won");
                loop = false;
            }
        }
        while (list.headNode != null) {
            Node h = list.removeHeadNode();
            board[h.xPosition][h.yPosition] = 4;
            moves++;
        }
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (iUserRow == i && iUserCol == j) {
                    System.out.print("X  ");
                } else {
                    System.out.print(board[i][j] + "  ");
                }
            }
            System.out.println();
        }
        System.out.println("Amount of moves: " + moves);
    }
}
