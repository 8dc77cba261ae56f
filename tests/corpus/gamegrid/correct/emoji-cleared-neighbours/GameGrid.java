import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    int[][] field = new int[10][10];
    int iUserRow;
    int iUserCol;

    public void run() {
        SecureRandom sr = new SecureRandom();
        for (int i = 0; i < 100; i++) {
            field[i / 10][i % 10] = sr.nextInt(100) < 28 ? 1 : 0;
        }
        field[0][0] = 0;
        // do not trap the player before the game begins
        field[0][1] = 0;
        field[1][0] = 0;

        Scanner s = new Scanner(System.in);
        System.out.println("Can you win? Press Enter to begin.");
        s.nextLine();
        display();

        LinkedList prints = new LinkedList();
        boolean gameOver = false;
        while (!gameOver) {
            System.out.print("Type Down or Right: ");
            String text = s.nextLine();
            if (text.equalsIgnoreCase("down")) {
                iUserRow++;
            } else {
                iUserCol++;
            }
            prints.addHeadNode(iUserRow, iUserCol);
            if (field[iUserRow][iUserCol] == 1) {
                System.out.println("💥 You hit a wall! Game over!");
                gameOver = true;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("🎉 You won! Game over!");
                gameOver = true;
            }
        }

        int hops = 0;
        field[0][0] = 3;
        for (Node n = prints.removeHeadNode(); n != null; n = prints.removeHeadNode()) {
            field[n.xPosition][n.yPosition] = 3;
            hops++;
        }
        display();
        System.out.println("It took " + hops + " moves.");
    }

    void display() {
        for (int r = 0; r < 10; r++) {
            for (int c = 0; c < 10; c++) {
                if (r == iUserRow && c == iUserCol) System.out.print("🐭");
                else if (field[r][c] == 3) System.out.print("👣");
                else if (field[r][c] == 1) System.out.print("🧱");
                else System.out.print("⬜");
            }
            System.out.println();
        }
    }
}
