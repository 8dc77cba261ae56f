import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    // terminal colours ✨
    static final String RED = "\u001B[31m";
    static final String GREEN = "\u001B[32m";
    static final String PLAIN = "\u001B[0m";
    static final String[] PICTURES = {"⬛", "🌑", "⭐"};

    private int[][] space;

    public GameGrid() {
        Random stars = new Random();
        space = new int[10][10];
        for (int a = 0; a < 10; a++) {
            for (int b = 0; b < 10; b++) {
                if (stars.nextInt(100) > 77) space[a][b] = 1;
            }
        }
        // clear the launch pad so you never die right away
        space[0][0] = 0;
        space[0][1] = 0;
        space[1][0] = 0;
    }

    public void run() throws InterruptedException {
        Scanner pilot = new Scanner(System.in);
        LinkedList flightLog = new LinkedList();
        int shipRow = 0, shipCol = 0;
        boolean flying = true;

        System.out.println("🚀 ASTEROID BELT 🚀");
        for (int t = 3; t > 0; t--) {
            System.out.print(t + "... ");
            Thread.sleep(150);
        }
        System.out.println("liftoff!");

        while (flying) {
            System.out.print("Thrusters (d ⬇ / r ➡): ");
            String burn = pilot.nextLine().trim().toLowerCase();
            if (!burn.matches("d|r|down|right")) {
                System.out.println("Mission control did not copy.");
                continue;
            }
            if (burn.charAt(0) == 'd') shipRow++; else shipCol++;
            flightLog.addHeadNode(shipRow, shipCol);

            if (space[shipRow][shipCol] == 1) {
                System.out.println(RED + "💥 Crashed into an asteroid. Mission failed." + PLAIN);
                flying = false;
            } else if (shipRow > 8 || shipCol > 8) {
                System.out.println(GREEN + "🎉 Clear of the belt. Mission accomplished!" + PLAIN);
                flying = false;
            }
        }

        int burns = 0;
        while (flightLog.length() > 0) {
            Node entry = flightLog.removeHeadNode();
            space[entry.xPosition][entry.yPosition] = 2;
            burns++;
        }

        for (int a = 0; a < 10; a++) {
            for (int b = 0; b < 10; b++) {
                System.out.print(a == shipRow && b == shipCol ? "🚀" : PICTURES[space[a][b]]);
            }
            System.out.println();
        }
        System.out.println("Moves: " + GREEN + burns + PLAIN + " | Score: " + burns * 50);
    }
}
