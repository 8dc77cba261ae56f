import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    int[][] cells = new int[10][10];

    void createGrid() {
        SecureRandom generator = new SecureRandom();
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (generator.nextInt(100) >= 35) {
                    cells[i][j] = 0;
                } else {
                    cells[i][j] = 1;
                }
            }
        }
    }

    public GameGrid() {
        createGrid();
    }

    int ask() {
        Scanner scan = new Scanner(System.in);
        System.out.print("Press 2 for down, 3 for right: ");
        return scan.nextInt();
    }

    public void run() {
        createGrid();
        cells[0][0] = 0;
        int iUserRow = 0, iUserCol = 0;
        LinkedList path = new LinkedList();
        path.addHeadNode(0, 0);
        boolean stop = false;
        while (!stop) {
            int key = ask();
            if (key == 2) {
                iUserRow++;
            } else if (key == 3) {
                iUserCol++;
            } else {
                System.out.println("That is not a choice. Goodbye.");
                break;
            }
            path.addHeadNode(iUserRow, iUserCol);
            if (cells[iUserRow][iUserCol] == 1) {
                System.out.println("Blocked! Better luck next time.");
                stop = true;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("You escaped. Great job!");
                stop = true;
            }
        }

        int nodes = 0;
        while (path.headNode != null) {
            Node current = path.removeHeadNode();
            cells[current.xPosition][current.yPosition] = 4;
            nodes++;
        }
        // the path's last 4 is where the player stopped
        for (int[] row : cells) {
            for (int value : row) {
                System.out.print(value + "\t");
            }
            System.out.println();
        }
        System.out.println("Player moves: " + (nodes - 1));
    }
}
