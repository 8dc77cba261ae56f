import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        SecureRandom secure = new SecureRandom();
        Scanner reader = new Scanner(System.in);
        int[][] spaces = new int[10][10];
        for (int i = 0; i < 10; i++) {
            for (int k = 0; k < 10; k++) {
                if (secure.nextInt(10) < 3) spaces[i][k] = 1;
            }
        }
        spaces[0][0] = 0;
        int iUserRow = 0, iUserCol = 0;
        boolean stop = false;
        while (!stop) {
            LinkedList history = new LinkedList();
            System.out.println("Which way, D or R?");
            String ans = reader.next();
            if (ans.equals("D")) iUserRow++; else iUserCol++;
            history.addHeadNode(iUserRow, iUserCol);
            if (spaces[iUserRow][iUserCol] == 1) {
                System.out.println("Sorry you lost");
                stop = true;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("Yay you won");
                stop = true;
            }
        }
        int howMany = 0;
        // this is underlined red and I dont know why, ran out of time
        while (history.headNode != null) {
            Node spot = history.removeHeadNode();
            spaces[spot.xPosition][spot.yPosition] = 3;
            howMany++;
        }
        for (int i = 0; i < 10; i++) {
            for (int k = 0; k < 10; k++) System.out.print(spaces[i][k] + " ");
            System.out.println();
        }
        System.out.println(howMany + " moves");
    }
}
