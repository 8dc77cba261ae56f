package problem3;

import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {

    Scanner console = new Scanner(System.in);

    int askNumber(String question, int... allowed) {
        while (true) {
            System.out.println(question);
            String typed = console.nextLine().trim();
            for (int ok : allowed) {
                if (typed.equals("" + ok)) {
                    return ok;
                }
            }
            System.out.println("That is not on the menu.");
        }
    }

    public void run() {
        System.out.print("What should I call you? ");
        String player = console.nextLine();
        int level = askNumber("Choose a level\n 1. Gentle\n 2. Normal\n 3. Brutal", 1, 2, 3);
        int iWallChance = level * 12;

        SecureRandom dice = new SecureRandom();
        int[][] world = new int[10][10];
        for (int x = 0; x < 10; x++) {
            for (int y = 0; y < 10; y++) {
                world[x][y] = dice.nextInt(100) < iWallChance ? 1 : 0;
            }
        }
        world[0][0] = 0;

        LinkedList crumbs = new LinkedList();
        int px = 0;
        int py = 0;
        boolean finished = false;
        while (!finished) {
            if (askNumber("Use the number pad\n 2. Down\n 6. Right", 2, 6) == 2) {
                py++;
            } else {
                px++;
            }
            crumbs.addHeadNode(px, py);
            finished = true;
            if (world[px][py] == 1) {
                System.out.println("Sorry " + player + ", you walked into a wall and lost.");
            } else if (px == 9 || py == 9) {
                System.out.println("Congratulations " + player + ", you found the way out!");
            } else {
                System.out.println("No wall here, well done.");
                finished = false;
            }
        }

        int tally = 0;
        world[0][0] = 2;
        while (crumbs.getHeadNode() != null) {
            Node crumb = crumbs.removeHeadNode();
            world[crumb.getX()][crumb.getY()] = 2;
            tally++;
        }

        System.out.println("Key: 0 open, 1 wall, 2 your route, X where you stopped");
        for (int y = 0; y < 10; y++) {
            String text = "Row " + (y + 1) + ": ";
            for (int x = 0; x < 10; x++) {
                text += (x == px && y == py) ? "X " : world[x][y] + " ";
            }
            System.out.println(text);
        }
        System.out.println("On level " + level + " you moved " + tally + " time(s).");
    }
}
