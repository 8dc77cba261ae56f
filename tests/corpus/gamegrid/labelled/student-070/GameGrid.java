import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    static int[][] board = new int[10][10];
    static int iUserRow = 0;
    static int iUserCol = 0;
    static int counter = 0;
    static boolean exitLoop = false;
    static LinkedList boxes = new LinkedList();

    public static void run() {
        Random rnd = new Random();
        Scanner scan = new Scanner(System.in);
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                switch (rnd.nextInt(4)) {
                    case 0: board[i][j] = 1; break;
                    default: board[i][j] = 0;
                }
            }
        }
        board[0][0] = 0;

        while (exitLoop == false) {
            System.out.println("****MENU****\n1 - DOWN\n2 - RIGHT\n3 - GIVE UP");
            switch (scan.nextInt()) {
                case 1: iUserRow++; check(); break;
                case 2: iUserCol++; check(); break;
                case 3: exitLoop = true; break;
            }
        }

        //remove kept giving me null pointer so I read the head first
        while (boxes.headNode != null) {
            board[boxes.headNode.xPosition][boxes.headNode.yPosition] = 3;
            boxes.removeHeadNode();
            counter++;
        }
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == iUserRow && j == iUserCol) System.out.print("ME ");
                else System.out.print(board[i][j] + "  ");
            }
            System.out.println();
        }
        System.out.println("MOVES: " + counter);
    }

    static void check() {
        counter++;
        boxes.addHeadNode(iUserRow, iUserCol);
        if (board[iUserRow][iUserCol] == 1) {
            System.out.println("WALL!!! YOU LOSE");
            exitLoop = true;
        }
        if (iUserRow == 9 || iUserCol == 9) {
            System.out.println("EDGE!!! YOU WIN");
            exitLoop = true;
        }
    }
}
