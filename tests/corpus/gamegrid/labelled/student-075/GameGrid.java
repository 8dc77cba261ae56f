import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    private int[][] garden;
    private LinkedList pawPrints;

    public GameGrid() {
        garden = new int[10][10];
        pawPrints = new LinkedList();
        Random luck = new Random();
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                garden[i][j] = Math.abs(luck.nextInt() % 10) < 2 ? 1 : 0;
            }
        }
        garden[0][0] = 2; // the bunny is the 2, she starts here so no fox
    }

    public void run() {
        Scanner ears = new Scanner(System.in);
        System.out.print("What is your bunny called? ");
        String bunny = ears.nextLine();
        try {
            while (true) {
                // look for the bunny
                int r = 0, c = 0;
                for (int i = 0; i < 10; i++) {
                    for (int j = 0; j < 10; j++) {
                        if (garden[i][j] == 2) { r = i; c = j; }
                    }
                }
                System.out.print("Should " + bunny + " hop down? (y = down, n = right) ");
                String yn = ears.nextLine();
                if (!yn.equals("y") && !yn.equals("n")) continue;
                garden[r][c] = 3;
                if (yn.equals("y")) r++; else c++;
                int wasThere = garden[r][c];
                garden[r][c] = 2;
                pawPrints.addHeadNode(r, c);
                // we just learned exceptions in my other class
                if (wasThere == 1) throw new InterruptedException("Oh no, a fox! You lose.");
                if (r == 9 || c == 9) throw new InterruptedException("Yay, carrots! You win.");
            }
        } catch (InterruptedException theEnd) {
            System.out.print(theEnd.getMessage() + " Garden: ");
        }
        int hops = 0;
        while (pawPrints.headNode != null) {
            Node paw = pawPrints.removeHeadNode();
            if (garden[paw.xPosition][paw.yPosition] != 2) garden[paw.xPosition][paw.yPosition] = 3;
            hops++;
        }
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (garden[i][j] == 2) System.out.print("\uD83D\uDC30 ");
                else System.out.print(garden[i][j] + " ");
            }
            System.out.println();
        }
        System.out.println(bunny + " moved " + hops + " times <3");
    }
}
