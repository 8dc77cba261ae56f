import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid {
    final int SIZE = 10;
    public void run() {
        SecureRandom luck = new SecureRandom();
        Scanner typing = new Scanner(System.in);
        System.out.println("Welcome hiker number " + luck.nextInt(500) + "! # is a tree and . is grass");
        int[][] woods = new int[SIZE][SIZE];
        for (int ns = 0; ns < SIZE; ns++)
            for (int ew = 0; ew < SIZE; ew++)
                if (luck.nextInt(100) < 21) woods[ew][ns] = 1;
        woods[0][0] = 0;
        int iUserRow = 0, iUserCol = 0, walked = 0;
        LinkedList footprints = new LinkedList();
        boolean hiking = true;
        String way = "";
        while (hiking) {
            System.out.print("down or right: ");
            way = typing.nextLine().trim();
            while (way.equalsIgnoreCase("down")) {
                iUserCol++;
                footprints.addHeadNode(iUserRow, iUserCol);
                way = "";
            }
            while (way.equalsIgnoreCase("right")) {
                iUserRow++;
                footprints.addHeadNode(iUserRow, iUserCol);
                way = "";
            }
            if (woods[iUserRow][iUserCol] == 1) { hiking = false; way = "You walked into a tree. You lose"; }
            else if (iUserRow + 1 == SIZE || iUserCol + 1 == SIZE) { hiking = false; way = "You found the way out. You win"; }
        }
        hiking = true;
        while (hiking) {
            Node foot = footprints.removeHeadNode();
            if (foot == null) hiking = false;
            else { woods[foot.xPosition][foot.yPosition] = 2; walked++; }
        }
        String[] pics = {".", "#", "o"};
        for (int ns = 0; ns < SIZE; ns++) {
            for (int ew = 0; ew < SIZE; ew++) {
                if (ew == iUserRow && ns == iUserCol) System.out.print("H ");
                else System.out.print(pics[woods[ew][ns]] + " ");
            }
            System.out.println();
        }
        System.out.println(way + " (" + walked + " moves)");
    }
}
