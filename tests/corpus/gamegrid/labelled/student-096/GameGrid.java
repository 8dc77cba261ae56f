import java.security.SecureRandom;
import java.util.Scanner;
// ran out of time sorry. the losing works
public class GameGrid {
    public void run() {
        SecureRandom secure = new SecureRandom();
        Scanner user = new Scanner(System.in);
        int[][] gamegrid = new int[10][10];
        int iWallChance = 3;
        for (int x = 0; x < 10; x++) {
            for (int y = 0; y < 10; y++) {
                int chance = secure.nextInt(10);
                if (chance < iWallChance) { gamegrid[x][y] = 1; }
            }
        }
        gamegrid[0][0] = 0;
        for (int x = 0; x < 10; x++) {
            for (int y = 0; y < 10; y++) { System.out.print(gamegrid[x][y] + " "); }
            System.out.println();
        }
        int iUserRow = 0;
        int iUserCol = 0;
        boolean loop = true;
        LinkedList linkedlist = new LinkedList();
        while (loop) {
            System.out.println("Move d or r");
            String letter = user.nextLine();
            if (letter.equals("d")) { iUserRow++; System.out.println("moved down"); }
            if (letter.equals("r")) { iUserCol++; System.out.println("moved right"); }
            if (gamegrid[iUserRow][iUserCol] == 1) {
                System.out.println("you failed");
                loop = false;
            }
            //if (iUserRow = 9 || iUserCol = 9) {
            //    System.out.println("you won");
            //}
        }
        // print again with X
    }
}
