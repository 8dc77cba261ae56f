import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        // set up
        Random random = new Random();
        Scanner scanner = new Scanner(System.in);
        LinkedList footprints = new LinkedList();
        int[][] swamp = new int[10][10];
        int iWallChance = 2;
        int iUserRow = 0;
        int iUserCol = 0;
        int hops = 0;
        boolean gameOver = false;

        // put in the alligators
        for (int row = 0; row < 10; row++) {
            for (int column = 0; column < 10; column++) {
                if (random.nextInt(12) < iWallChance) {
                    swamp[row][column] = 1;
                }
            }
        }
        swamp[0][0] = 0;

        System.out.println("You are a frog. Cross the swamp without landing on an alligator (1).");
        showSwamp(swamp, 0, 0);

        // play
        while (!gameOver) {
            System.out.println("Would you like to hop \"Down\" or \"Right\"?");
            String reply = scanner.nextLine();
            if (!reply.equals("Down") && !reply.equals("Right")) {
                System.out.println("Please spell it exactly.");
                continue;
            }
            if (reply.equals("Down")) {
                iUserRow++;
            } else {
                iUserCol++;
            }
            footprints.addHeadNode(iUserRow, iUserCol);

            if (swamp[iUserRow][iUserCol] == 1) {
                System.out.println("CHOMP! The frog has been eaten. You failed.");
                gameOver = true;
            } else if (iUserRow == 9 && iUserCol == 9) {
                System.out.println("Ribbit! The frog is home. You have won.");
                gameOver = true;
            }
        }

        // go back over the hops
        while (footprints.headNode != null) {
            Node print = footprints.removeHeadNode();
            swamp[print.xPosition][print.yPosition] = 3;
            hops++;
        }
        showSwamp(swamp, iUserRow, iUserCol);
        System.out.println("The frog made " + hops + " hops.");
    }

    private void showSwamp(int[][] swamp, int frogRow, int frogColumn) {
        System.out.println("~~~~~~~~~~~~~~~~~~~~~~~");
        for (int row = 0; row < 10; row++) {
            System.out.print("~ ");
            for (int column = 0; column < 10; column++) {
                if (row == frogRow && column == frogColumn) {
                    System.out.print("F ");
                } else {
                    System.out.print(swamp[row][column] + " ");
                }
            }
            System.out.println("~");
        }
        System.out.println("~~~~~~~~~~~~~~~~~~~~~~~");
    }
}
