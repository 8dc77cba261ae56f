import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        Scanner userInput = new Scanner(System.in);
        System.out.println("How hard should it be? 1 = easy, 2 = normal, 3 = hard");
        int iWallChance = userInput.nextInt();
        if (iWallChance < 1 || iWallChance > 3) iWallChance = 2;

        Random numbers = new Random();
        int[][] level = new int[10][10];
        for (int row = 0; row < 10; row++) {
            for (int column = 0; column < 10; column++) {
                if (numbers.nextInt(10) < iWallChance) level[row][column] = 1;
            }
        }
        level[0][0] = 0;

        LinkedList footsteps = new LinkedList();
        footsteps.addHeadNode(0, 0);
        int iUserRow = 0, iUserCol = 0;
        boolean isOver = false;
        while (!isOver) {
            System.out.println("Which direction? 1 = down, 2 = right");
            int choice = userInput.nextInt();
            if (choice == 1) {
                iUserRow++;
                System.out.println("You moved down.");
            } else if (choice == 2) {
                iUserCol++;
                System.out.println("You moved right.");
            } else {
                continue;
            }
            footsteps.addHeadNode(iUserRow, iUserCol);
            if (level[iUserRow][iUserCol] == 1) {
                System.out.println("Nice try, but the maze wins this one.");
                isOver = true;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("Congrats! You cleared the level.");
                isOver = true;
            }
        }
        int moves = -1; // first node is just the start
        while (footsteps.headNode != null) {
            Node step = footsteps.removeHeadNode();
            level[step.xPosition][step.yPosition] = 8;
            moves++;
        }
        System.out.println("Your path is shown with 8s:");
        for (int row = 0; row < 10; row++) {
            for (int column = 0; column < 10; column++) {
                System.out.print(row == iUserRow && column == iUserCol ? "X " : level[row][column] + " ");
            }
            System.out.println();
        }
        System.out.println("Moves played: " + moves);
    }
}
