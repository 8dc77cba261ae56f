import java.util.Random;
import java.util.Scanner;

// ran out of time, the moving works. still need: winning, the list
public class GameGrid {
    public void run() {
        Random rand = new Random();
        Scanner in = new Scanner(System.in);
        int iWallChance = 3;
        int[][] gameGrid = new int[10][10];
        for (int x = 0; x < 10; x++) {
            for (int y = 0; y < 10; y++) {
                int iRand = rand.nextInt(10);
                //System.out.println(iRand);
                if (iRand < iWallChance) {
                    gameGrid[x][y] = 1;
                }
            }
        }
        gameGrid[0][0] = 0;
        int iUserRow = 0;
        int iUserCol = 0;
        boolean bExit = false;

        while (!bExit) {
            System.out.println("Move down or right? d/r");
            String move = in.next();
            if (move.equals("d")) {
                iUserRow++;
                System.out.println("here1");
            } else if (move.equals("r")) {
                iUserCol++;
                System.out.println("here2");
            }
            System.out.println(iUserRow + " " + iUserCol);
            if (gameGrid[iUserRow][iUserCol] == 1) {
                System.out.println("You failed");
                bExit = true;
            }
            //if (iUserRow = 9) {
        }

        for (int x = 0; x < 10; x++) {
            for (int y = 0; y < 10; y++) {
                if (x == iUserRow && y == iUserCol) {
                    System.out.print("X");
                } else {
                    System.out.print(gameGrid[x][y]);
                }
                System.out.print(" ");
            }
            System.out.println();
        }
    }
}
