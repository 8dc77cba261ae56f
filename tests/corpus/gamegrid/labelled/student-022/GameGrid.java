import java.util.Random;
import java.util.Scanner;

/**
 * Holds the game.
 * @version 2
 */
public class GameGrid {
    private int[][] layout = new int[10][10];
    private LinkedList journey = new LinkedList();
    private int iUserRow;
    private int iUserCol;

    /** Does everything. */
    public void run() {
        createGameGrid(3);
        Scanner userInput = new Scanner(System.in);
        boolean isRunning = true;

        while (isRunning) {
            System.out.print("Next move - (d)own, (r)ight: ");
            String direction = userInput.nextLine();
            if (direction.contains("d")) {
                iUserRow += 1;
            } else {
                iUserCol += 1;
            }
            journey.addHeadNode(iUserRow, iUserCol);

            if (layout[iUserRow][iUserCol] == 1) {
                isRunning = false;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("Congrats, you won!");
                isRunning = false;
            }
        }

        int numberOfMoves = 0;
        for (Node step = journey.removeHeadNode(); step != null; step = journey.removeHeadNode()) {
            layout[step.xPosition][step.yPosition] = 3;
            numberOfMoves += 1;
        }

        System.out.println("Here is the grid:");
        for (int x = 0; x < 9; x++) {
            for (int y = 0; y < 9; y++) {
                if (x == iUserRow && y == iUserCol) {
                    System.out.print("X ");
                } else {
                    System.out.print(layout[x][y] + " ");
                }
            }
            System.out.println();
        }
        System.out.println("Player moves: " + numberOfMoves);
    }

    /** Makes the walls. */
    private void createGameGrid(int iWallChance) {
        Random picker = new Random();
        for (int x = 0; x < layout.length; x++) {
            for (int y = 0; y < layout[0].length; y++) {
                layout[x][y] = picker.nextInt(9) < iWallChance ? 1 : 0;
            }
        }
        layout[0][0] = 0;
    }
}
