import java.util.Random;
import java.util.Scanner;

/** The maze. I peek at the next square first because you cant really stand inside a wall. */
public class GameGrid {
    public void run() {
        Random dice = new Random();
        Scanner console = new Scanner(System.in);
        int[][] real = new int[10][10];
        String[][] picture = new String[10][10];
        for (int row = 0; row < 10; row++) {
            for (int col = 0; col < 10; col++) {
                real[row][col] = 0;
                picture[row][col] = "[0]";
                if (dice.nextDouble() > 0.78) {
                    real[row][col] = 1;
                    picture[row][col] = "[1]";
                }
            }
        }
        real[0][0] = 0;
        picture[0][0] = "[S]";

        LinkedList prints = new LinkedList();
        int iUserRow = 0;
        int iUserCol = 0;
        boolean alive = true;
        boolean out = false;
        do {
            System.out.print("Press S to step down or D to step right: ");
            String key = console.nextLine().toUpperCase();
            switch (key) {
                case "S":
                    if (real[iUserRow + 1][iUserCol] == 1) {
                        System.out.println("Ouch! There is a wall below you. You did not win.");
                        alive = false;
                    } else {
                        iUserRow++;
                        prints.addHeadNode(iUserRow, iUserCol);
                        System.out.println("No wall there, keep going.");
                    }
                    break;
                case "D":
                    if (real[iUserRow][iUserCol + 1] == 1) {
                        System.out.println("Ouch! There is a wall next to you. You did not win.");
                        alive = false;
                    } else {
                        iUserCol++;
                        prints.addHeadNode(iUserRow, iUserCol);
                        System.out.println("No wall there, keep going.");
                    }
                    break;
                default:
                    System.out.println("That is not S or D.");
            }
            if (Math.max(iUserRow, iUserCol) == 9) {
                out = true;
                System.out.println("Wait, that's daylight. You escaped the maze!");
            }
        } while (alive && !out);

        int safe = 0;
        while (prints.headNode != null) {
            Node p = prints.removeHeadNode();
            real[p.xPosition][p.yPosition] = 2;
            picture[p.xPosition][p.yPosition] = "[*]";
            safe++;
        }
        picture[iUserRow][iUserCol] = "[U]";
        for (String[] line : picture) {
            System.out.println(String.join("", line));
        }
        System.out.println("Steps taken: " + safe + "   (0 = floor, 1 = wall, U = you)");
    }
}
