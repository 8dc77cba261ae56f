import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        int[][] spaces = new int[10][10];
        int iWallChance = 3;
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                Random r = new Random();
                if (r.nextInt(12) < iWallChance) {
                    spaces[i][j] = 1;
                }
            }
        }
        Scanner scnr = new Scanner(System.in);
        LinkedList myList = new LinkedList();
        int iUserRow = 0;
        int iUserCol = 0;
        int turns = 0;
        boolean quit = false;
        while (!quit) {
            System.out.println("Move right (r) or down (d)?");
            char letter = scnr.next().charAt(0);
            if (letter == 'r') {
                iUserCol++;
            } else {
                iUserRow++;
            }
            turns++;
            myList.addHeadNode(iUserRow, iUserCol);
            if (spaces[iUserRow][iUserCol] == 1) {
                System.out.println("You lost :(");
                quit = true;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("You won :)");
                quit = true;
            }
        }
        // not sure why the 3s dont show up
        Node curr = myList.removeHeadNode();
        while (curr != null) {
            spaces[curr.xPosition][curr.yPosition] = 3;
            curr = myList.removeHeadNode();
        }
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == iUserRow && j == iUserCol) {
                    System.out.print("X ");
                } else {
                    System.out.print(spaces[i][j] + " ");
                }
            }
            System.out.println();
        }
        System.out.println("You used " + turns + " moves");
    }
}
