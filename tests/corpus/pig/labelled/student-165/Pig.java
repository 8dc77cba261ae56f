// Lab 6 - Pig
import java.util.Random;
import java.util.Scanner;

public class Pig {
    static final int GOAL = 100;

    public static void main(String[] args) {
        Random r = new Random();
        Scanner s = new Scanner(System.in);
        int p = 0, c = 0, round = 1;
        String winner = "";
        while (winner.isEmpty()) {
            System.out.println("===== Round " + round++ + " =====");
            int t = 0;
            while (true) {
                int x = r.nextInt(1, 7);
                System.out.println("Player rolls " + x);
                if (x == 1) { t = 0; break; }
                t += x;
                System.out.print("(r)oll or (h)old? ");
                if (s.next().startsWith("h")) break;
            }
            p += t;
            System.out.println("Player gets " + t + " this turn");
            if (p > GOAL) {
                winner = "Player";
            } else {
                t = 0;
                while (t < 20) {
                    int x = r.nextInt(1, 7);
                    System.out.println("Computer rolls " + x);
                    if (x == 1) { t = 0; break; }
                    t += x;
                }
                c += t;
                System.out.println("Computer gets " + t + " this turn");
                if (c > GOAL) winner = "Computer";
            }
            System.out.println("Player: " + p + " | Computer: " + c);
        }
        System.out.println(winner + " wins the game!");
    }
}
