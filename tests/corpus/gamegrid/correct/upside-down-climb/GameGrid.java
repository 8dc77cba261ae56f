import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    int[][] cliff = new int[10][10];
    int row, col;

    public void run() {
        SecureRandom dice = new SecureRandom();
        for (int i = 0; i < cliff.length; i++) {
            for (int j = 0; j < cliff[i].length; j++) {
                if (dice.nextInt(100) > 20) cliff[i][j] = 0;
                else cliff[i][j] = 1;
            }
        }
        cliff[0][0] = 0;
        System.out.println("You start at the bottom left. Get to the top or the far side.");

        Scanner sc = new Scanner(System.in);
        LinkedList rope = new LinkedList();
        boolean over = false;
        while (!over) {
            show();
            System.out.print("u = up, r = right > ");
            char key = sc.next().toLowerCase().charAt(0);
            if (key != 'u' && key != 'r') {
                System.out.println("Huh?");
                continue;
            }
            if (key == 'u') row++;
            if (key == 'r') col++;
            rope.addHeadNode(col, row);
            if (cliff[row][col] == 1) {
                System.out.println("Ouch, you ran into a rock and lost.");
                over = true;
            } else if (row == 9 || col == 9) {
                System.out.println("Winner!");
                over = true;
            }
        }

        int steps = 0;
        Node n;
        while ((n = rope.removeHeadNode()) != null) {
            cliff[n.yPosition][n.xPosition] = 5;
            steps++;
        }
        show();
        System.out.println("Steps taken: " + steps);
    }

    void show() {
        for (int i = 9; i >= 0; i--) {
            String text = "";
            for (int j = 0; j < 10; j++) {
                if (i == row && j == col) text += "@ ";
                else text += cliff[i][j] + " ";
            }
            System.out.println(text);
        }
    }
}
