import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    private int[][] maze = new int[10][10];
    private int iUserRow = 0;
    private int iUserCol = 0;

    public void run() {
        Scanner keyboard = new Scanner(System.in);
        SecureRandom random = new SecureRandom();
        System.out.println("*** Cross the maze to WIN! ***");
        System.out.println("Pick one:\n1. Easy\n2. Normal\n3. Hard");
        int level = keyboard.nextInt();
        while (level < 1 || level > 3) {
            System.out.println("Pick 1, 2 or 3.");
            level = keyboard.nextInt();
        }
        int iWallChance = 5 + level * 10;
        for (int r = 0; r < 10; r++) {
            for (int c = 0; c < 10; c++) {
                maze[r][c] = random.nextInt(100) < iWallChance ? 1 : 0;
            }
        }
        maze[0][0] = 0;
        draw();

        LinkedList trail = new LinkedList();
        boolean playing = true;
        while (playing) {
            System.out.println("Pick one:\n1. Down\n2. Right");
            int choice = keyboard.nextInt();
            if (choice == 1) {
                iUserRow++;
            } else if (choice == 2) {
                iUserCol++;
            } else {
                continue;
            }
            trail.addHeadNode(iUserRow, iUserCol);
            if (maze[iUserRow][iUserCol] == 1) {
                System.out.println("CRASH! You lose.");
                playing = false;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("Congratulations, you win!");
                playing = false;
            }
        }

        int count = 0;
        maze[0][0] = 4;
        Node step = trail.removeHeadNode();
        while (step != null) {
            maze[step.xPosition][step.yPosition] = 4;
            count++;
            step = trail.removeHeadNode();
        }
        System.out.println("Number of moves: " + count);
        draw();
    }

    private void draw() {
        String line = "+---".repeat(10) + "+";
        System.out.println(line);
        for (int row = 0; row < 10; row++) {
            for (int col = 0; col < 10; col++) {
                boolean here = row == iUserRow && col == iUserCol;
                System.out.print("| " + (here ? "X" : "" + maze[row][col]) + " ");
            }
            System.out.println("|");
            System.out.println(line);
        }
    }
}
