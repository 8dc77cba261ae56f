import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        Random chance = new Random();
        Scanner typed = new Scanner(System.in);
        int[][] floor = new int[10][10];
        int iWallChance = 4;
        for (int col = 0; col < 10; col++) {
            for (int row = 0; row < 10; row++) {
                if (chance.nextInt(20) < iWallChance) {
                    floor[row][col] = 1;
                }
            }
        }
        floor[0][0] = 0;

        System.out.println("Rules: 0 is floor, 1 is wall. Touch a wall and you lose, reach row or column 9 and you win.");
        System.out.println("Press Enter to begin");
        typed.nextLine();

        LinkedList memory = new LinkedList();
        int iUserRow = 0;
        int iUserCol = 0;
        boolean inMaze = true;
        String result = null;
        while (inMaze) {
            System.out.print("Row " + iUserRow + " Col " + iUserCol + " | right or down? ");
            String text = typed.nextLine().toLowerCase();
            if (text.equals("right") || text.equals("r")) {
                iUserCol++;
            } else if (text.equals("down") || text.equals("d")) {
                iUserRow++;
            } else {
                continue;
            }
            memory.addHeadNode(iUserRow, iUserCol);
            if (floor[iUserRow][iUserCol] == 1) {
                result = "No luck, you bumped a wall.";
            } else if (iUserRow >= 9 || iUserCol >= 9) {
                result = "Hooray, you got all the way through!";
            }
            inMaze = result == null;
        }

        int sum = 0;
        while (!memory.isEmpty()) {
            Node old = memory.removeHeadNode();
            floor[old.xPosition][old.yPosition] = 5;
            sum += 1;
        }
        System.out.println();
        for (int row = 0; row < 10; row++) {
            String line = "";
            for (int col = 0; col < 10; col++) {
                line = line + (row == iUserRow && col == iUserCol ? "(X)" : " " + floor[row][col] + " ");
            }
            System.out.println(line);
        }
        System.out.println(result + " (" + sum + " moves)");
    }
}
