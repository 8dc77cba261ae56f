package problem3;

import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    static SecureRandom sea = new SecureRandom();

    public void run() {
        String[] weather = {"foggy", "calm", "windy"};
        System.out.println("Captain's log. It is a " + weather[sea.nextInt(3)] + " night.");
        int[][] chart = new int[10][10];
        for (int y = 0; y < 10; y++) {
            for (int x = 0; x < 10; x++) {
                // two heads in a row = iceberg
                boolean coin1 = sea.nextBoolean();
                boolean coin2 = sea.nextBoolean();
                if (coin1 && coin2) chart[x][y] = 1;
            }
        }
        chart[0][0] = 0;
        int iUserRow = 0, iUserCol = 0;
        LinkedList log = new LinkedList();
        boolean sailing = true;
        while (sailing) {
            System.out.print("Heading? S (south) or E (east): ");
            String heading = new Scanner(System.in).nextLine();
            if (!heading.equals("S") && !heading.equals("E")) {
                System.out.println("The crew only understands capital S and E.");
            } else {
                log.addHeadNode(iUserRow, iUserCol); // the square we are leaving
                if (heading.equals("S")) iUserCol++;
                if (heading.equals("E")) iUserRow++;
                sailing = false;
                if (chart[iUserRow][iUserCol] == 1) {
                    System.out.println("ICEBERG! The ship is lost.");
                } else if (iUserRow == 9) {
                    System.out.println("Land ho! You safely reached the east coast, congratulations.");
                } else if (iUserCol == 9) {
                    System.out.println("Land ho! You safely reached the south coast, congratulations.");
                } else {
                    sailing = true;
                }
            }
        }
        int legs = 0;
        while (log.headNode != null) {
            Node n = log.removeHeadNode();
            chart[n.xPosition][n.yPosition] = 2;
            ++legs;
        }
        System.out.println("You made " + legs + " moves on this 10 x 10 chart:");
        for (int y = 0; y < 10; y++) {
            for (int x = 0; x < 10; x++) {
                if (x == iUserRow && y == iUserCol) System.out.print("<>");
                else System.out.print(chart[x][y] + " ");
            }
            System.out.println();
        }
    }
}
