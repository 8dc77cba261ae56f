import java.util.Random;
import java.util.Scanner;

public class GameGrid {

    public void run() {

        Random rand1 = new Random();
        Scanner scan1 = new Scanner(System.in);
        LinkedList list1 = new LinkedList();
        int[][] grid1 = new int[10][10];
        int iWallChance = 3;

        for (int i = 0; i < 10; i++) {

            for (int j = 0; j < 10; j++) {

                if (rand1.nextInt(15) < iWallChance) {
                    grid1[i][j] = 1;
                }
                else {
                    grid1[i][j] = 0;
                }
            }
        }

        grid1[0][0] = 0;
        int iUserRow = 0;
        int iUserCol = 0;
        boolean keepGoing = true;

        while (keepGoing == true) {

            System.out.println("Which way do you wanna go?? (down/right)");
            String answer = scan1.nextLine();

            if (answer == "down") {
                iUserRow++;
            }
            else {
                iUserCol++;
            }

            System.out.println("Ok going " + answer + "!!");
            list1.addHeadNode(iUserRow, iUserCol);

            if (grid1[iUserRow][iUserCol] == 1) {
                System.out.println("Oh no you hit a wall!! You failed!!");
                keepGoing = false;
            }
            else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("Yay you won!!");
                keepGoing = false;
            }
        }

        int count1 = 0;

        while (list1.headNode != null) {

            Node node3 = list1.removeHeadNode();
            grid1[node3.xPosition][node3.yPosition] = 3;
            count1 = +1;
        }

        for (int i = 0; i < 10; i++) {

            for (int j = 0; j < 10; j++) {

                if (i == iUserRow && j == iUserCol) {
                    System.out.print(" U");
                }
                else {
                    System.out.print(" " + grid1[i][j]);
                }
            }

            System.out.println("");
        }

        System.out.println("You did " + count1 + " moves!!");
    }
}
