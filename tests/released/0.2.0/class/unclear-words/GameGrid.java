import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        SecureRandom rand = new SecureRandom();
        String[] greetings = {"Welcome!", "Hello there!", "Good luck!"};
        System.out.println(greetings[rand.nextInt(3)]);
        int iWallChance = 20 + rand.nextInt(11);

        int[][] grid = new int[10][10];
        for (int row = 0; row < 10; row++) {
            for (int col = 0; col < 10; col++) {
                if (iWallChance > rand.nextInt(100)) {
                    grid[row][col] = 1;
                }
            }
        }
        grid[0][0] = 0;

        Scanner stdin = new Scanner(System.in);
        LinkedList moves = new LinkedList();
        int iUserRow = 0;
        int iUserCol = 0;
        boolean keepGoing = true;
        while (keepGoing) {
            System.out.println("1) Right");
            System.out.println("2) Down");
            System.out.print("Your choice: ");
            int option = Integer.parseInt(stdin.nextLine());
            if (option == 1) {
                iUserCol++;
            } else if (option == 2) {
                iUserRow++;
            } else {
                continue;
            }
            moves.addHeadNode(iUserRow, iUserCol);
            if (grid[iUserRow][iUserCol] == 1) {
                System.out.println("Blorp zib.");
                keepGoing = false;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("Snarf quux!");
                keepGoing = false;
            }
        }

        // number the path from the end back to the start, staying clear of 0 and 1
        int label = 2;
        int howMany = 0;
        Node last = moves.removeHeadNode();
        while (last != null) {
            grid[last.yPosition][last.xPosition] = label;
            label++;
            howMany++;
            last = moves.removeHeadNode();
        }
        System.out.println("You made " + howMany + " moves on this 10 by 10 grid.");
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == iUserRow && j == iUserCol) {
                    System.out.print(" X ");
                } else {
                    System.out.printf("%2d ", grid[i][j]);
                }
            }
            System.out.println("\n");
        }
    }
}
