package com.company;

import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {

    private String ask(String sText) {
        System.out.print(sText);
        return new Scanner(System.in).nextLine();
    }

    public void run() {
        int[][] aiSea = new int[10][10];
        SecureRandom oSecure = new SecureRandom();
        LinkedList oLog = new LinkedList();
        int iX = 0, iY = 0, iLegs = 0;
        boolean bSailing = true;

        String sName = ask("What is your ship called? ");
        for (int y = 0; y < 10; y++)
            for (int x = 0; x < 10; x++)
                aiSea[x][y] = (oSecure.nextInt(100) + 1 > 22) ? 0 : 1;
        aiSea[0][0] = 0;

        while (bSailing) {
            String sHeading = ask("Sail (S)outh or (E)ast? ").toUpperCase();
            if (sHeading.startsWith("S")) {
                if (aiSea[iX][iY + 1] == 1) {
                    System.out.println("CRUNCH! " + sName + " hit a rock and sank. Better luck next time.");
                    bSailing = false;
                } else {
                    iY++;
                    oLog.addHeadNode(iX, iY);
                    if (iY == 9) {
                        System.out.println("Land ho! " + sName + " crossed safely, congratulations.");
                        bSailing = false;
                    }
                }
            } else if (sHeading.startsWith("E")) {
                if (aiSea[iX + 1][iY] == 1) {
                    System.out.println("CRUNCH! " + sName + " hit a rock and sank. Better luck next time.");
                    bSailing = false;
                } else {
                    iX++;
                    oLog.addHeadNode(iX, iY);
                    if (iX == 9) {
                        System.out.println("Land ho! " + sName + " crossed safely, congratulations.");
                        bSailing = false;
                    }
                }
            }
        }

        while (oLog.headNode != null) {
            Node oStop = oLog.removeHeadNode();
            aiSea[oStop.xPosition][oStop.yPosition] = 6;
            iLegs++;
        }
        for (int y = 0; y < 10; y++) {
            for (int x = 0; x < 10; x++)
                System.out.print(x == iX && y == iY ? "[B]" : "[" + aiSea[x][y] + "]");
            System.out.println();
        }
        System.out.println("Captain's log: " + iLegs + " move(s), last seen at (" + iX + ", " + iY + ")");
    }
}
