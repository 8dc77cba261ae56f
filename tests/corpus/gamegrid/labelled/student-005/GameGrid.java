import java.security.SecureRandom;
import java.util.Scanner;

// Sorry, I ran out of time for the second half (the list). The game itself works.
public class GameGrid {

    public void run() {
        SecureRandom ran = new SecureRandom();
        Scanner input = new Scanner(System.in);
        int[][] spaces = new int[10][10];
        int iWallChance = 30;
        int iUserRow = 0;
        int iUserCol = 0;
        //LinkedList trail = new LinkedList();

        for (int y = 0; y < spaces.length; y++) {
            for (int x = 0; x < spaces[y].length; x++) {
                int num = ran.nextInt(100);
                if (num >= iWallChance) {
                    spaces[y][x] = 0;
                } else {
                    spaces[y][x] = 1;
                }
            }
        }
        spaces[0][0] = 0;

        System.out.println("Type D to go down or R to go right, then hit enter. Keep going until something happens.");
        boolean stop = false;
        do {
            String way = input.nextLine().trim();
            if (way.equalsIgnoreCase("D")) {
                iUserRow = iUserRow + 1;
            } else if (way.equalsIgnoreCase("R")) {
                iUserCol = iUserCol + 1;
            }
            //trail.addHeadNode(

            if (spaces[iUserRow][iUserCol] == 1) {
                System.out.println("Ouch! You didn't win this time.");
                stop = true;
            } else if (iUserCol == 9 || iUserRow == 9) {
                System.out.println("You didn't hit a single wall. You win!");
                stop = true;
            }
        } while (!stop);

        for (int y = 0; y < spaces.length; y++) {
            for (int x = 0; x < spaces[y].length; x++) {
                if (y == iUserRow && x == iUserCol) {
                    System.out.print("X");
                } else {
                    System.out.print(spaces[y][x]);
                }
            }
            System.out.println();
        }
    }
}
