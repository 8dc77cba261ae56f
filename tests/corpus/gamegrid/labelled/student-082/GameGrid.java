import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    int[][] real = new int[10][10];
    String[][] shown = new String[10][10];

    public void run() {
        Scanner in = new Scanner(System.in);
        SecureRandom gen = new SecureRandom();
        for (int i = 0; i < 100; i++) {
            if (gen.nextInt(100) < 22) real[i / 10][i % 10] = 1;
            shown[i / 10][i % 10] = "?";
        }//end for
        real[0][0] = 0;
        int row = 0, col = 0, moves = 0;
        LinkedList history = new LinkedList();
        boolean alive = true, across = false;
        while (alive && !across) {
            shown[row][col] = "@";
            draw();
            System.out.print("S goes down, D goes right > ");
            String key = in.nextLine().toUpperCase();
            while (!key.equals("S") && !key.equals("D")) {
                System.out.print("No. S or D > ");
                key = in.nextLine().toUpperCase();
            }//end while
            shown[row][col] = ".";
            if (key.equals("S")) row++; else col++;
            history.addHeadNode(row, col);
            alive = real[row][col] == 0;
            across = row == 9 || col == 9;
        }//end while
        while (history.headNode != null) {
            Node spot = history.removeHeadNode();
            real[spot.xPosition][spot.yPosition] = 3;
            moves++;
        }//end while
        for (int i = 0; i < 100; i++) {
            shown[i / 10][i % 10] = "" + real[i / 10][i % 10];
        }
        shown[row][col] = "@";
        System.out.println("Here is what the maze really was");
        draw();
        if (!alive) System.out.println("You lost. Well played though! Steps: " + moves);
        else System.out.println("You won. Well played! Steps: " + moves);
    }//end run

    private void draw() {
        System.out.println("    0 1 2 3 4 5 6 7 8 9");
        for (int i = 0; i < 10; i++) {
            System.out.print(i + " | ");
            for (int j = 0; j < 10; j++) System.out.print(shown[i][j] + " ");
            System.out.println("|");
        }
    }//end draw
}
