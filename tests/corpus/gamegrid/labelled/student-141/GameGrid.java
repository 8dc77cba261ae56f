import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        Random rng = new Random();
        Scanner typed = new Scanner(System.in);
        int[][] plan = new int[10][10];
        for (int r = 0; r < 10; r++)
            for (int c = 0; c < 10; c++)
                plan[r][c] = rng.nextInt(8) < 2 ? 1 : 0;
        plan[0][0] = 0;
        LinkedList chain = new LinkedList();
        int ur = 0, uc = 0;
        boolean active = true;
        while (active) {
            System.out.print("R or D >> ");
            String t = typed.nextLine().toUpperCase();
            if (t.contains("D")) ur++;
            else if (t.contains("R")) uc++;
            else continue;
            chain.addHeadNode(ur, uc);
            if (plan[ur][uc] == 1) {
                active = false;
                System.out.println("Defeat! That square is blocked.");
            } else if (ur == 9 || uc == 9) {
                active = false;
                System.out.println("Victory! You are through.");
            }
        }
        int k = 0;
        while (chain.headNode != null) {
            Node link = chain.removeHeadNode();
            plan[link.xPosition][link.yPosition] = 4;
            k++;
        }
        for (int r = 0; r < plan.length - 1; r++) {
            for (int c = 0; c < plan.length - 1; c++)
                System.out.print(r == ur && c == uc ? "X " : plan[r][c] + " ");
            System.out.println();
        }
        System.out.println("# of moves: " + k);
    }
}
