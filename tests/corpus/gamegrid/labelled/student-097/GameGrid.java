import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid {
    private int[][] field = new int[10][10];
    private int iUserRow, iUserCol;
    public void run() {
        Scanner scnr = new Scanner(System.in);
        SecureRandom randGen = new SecureRandom();
        System.out.println("~~ MINEFIELD ~~ can you win?");
        System.out.print("What is your name? ");
        String name = scnr.nextLine();
        for (int i = 0; i < 10; ++i)
            for (int j = 0; j < 10; ++j)
                field[i][j] = randGen.nextInt(100) >= 24 ? 0 : 1;
        field[0][0] = 0;
        LinkedList tracks = new LinkedList();
        boolean over = false;
        while (!over) {
            show();
            System.out.print("w=up a=left s=down d=right: ");
            String k = scnr.nextLine();
            if (k.equals("w") && iUserRow > 0) iUserRow--;
            else if (k.equals("a") && iUserCol > 0) iUserCol--;
            else if (k.equals("s")) iUserRow++;
            else if (k.equals("d")) iUserCol++;
            else { System.out.println("Can't go there " + name); continue; }
            tracks.addHeadNode(iUserRow, iUserCol);
            if (field[iUserRow][iUserCol] == 1 || iUserRow == 9 || iUserCol == 9) over = true;
        }
        boolean boom = field[iUserRow][iUserCol] == 1;
        int n = 0;
        while (tracks.getHeadNode() != null) {
            Node t = tracks.removeHeadNode();
            field[t.getxPosition()][t.getyPosition()] = 2;
            ++n;
        }
        show();
        System.out.println(name + " made " + n + " moves");
        if (boom) System.out.println("KABOOM, you stepped on a mine and lost.");
        else System.out.println("You survived the minefield, nice job!");
    }
    private void show() {
        System.out.println();
        for (int i = 0; i < 10; ++i) {
            for (int j = 0; j < 10; ++j) {
                if (i == iUserRow && j == iUserCol) System.out.print(":) ");
                else System.out.print(field[i][j] + "  ");
            }
            System.out.println();
        }
    }
}
