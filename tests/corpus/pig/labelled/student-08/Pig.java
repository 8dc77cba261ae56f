import java.security.SecureRandom;
import java.util.Scanner;

public class Pig {
    private static final SecureRandom RNG = new SecureRandom();
    private static final Scanner IN = new Scanner(System.in);
    private static int[] score = new int[2];

    public static void main(String[] args) {
        int who = 0;
        for (;;) {
            score[who] += play(who);
            System.out.println("Score (you - computer): " + score[0] + " - " + score[1] + "\n");
            if (score[who] >= 100) break;
            who = (who + 1) % 2;
        }
        System.out.println(who == 0 ? "Congratulations, you reached 100 first!" : "Sorry, you lose.");
    }

    private static int play(int who) {
        System.out.println(who == 0 ? "Your turn." : "Computer's turn.");
        int sub = 0;
        while (score[who] + sub < 100) {
            int v = RNG.nextInt(6) + 1;
            if (v == 1) {
                System.out.println("  Rolled 1. Turn over.");
                return 0;
            }
            sub += v;
            System.out.println("  Rolled " + v + " (subtotal " + sub + ")");
            if (score[who] + sub >= 100) break;
            if (who == 1 && sub >= 20) break;
            if (who == 0) {
                System.out.print("  Hold? [y/n] ");
                if (IN.next().equalsIgnoreCase("y")) break;
            }
        }
        return sub;
    }
}
